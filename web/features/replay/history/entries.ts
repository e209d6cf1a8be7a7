import type { Seat } from "../../../../services/engine/contract.ts";
import type { MatchKind } from "../../../../services/engine/history/events.ts";
import type { MatchRecord } from "../../../../services/engine/history/record.ts";
import { type Texts, wordsOf } from "../../../../services/engine/text.ts";
import type { Wording } from "../../../../services/engine/wording.ts";

/** One thing that a record says. */
export type RecordEntry =
  | {
      readonly about: "play";
      readonly when: Wording;
      readonly sentence: Wording;
      readonly quote: string;
    }
  | { readonly about: "rule"; readonly sentence: Wording }
  /** What the seat was dealt, such as a role. */
  | { readonly about: "card"; readonly seat: Seat; readonly name: Wording }
  | { readonly about: "player"; readonly seat: Seat; readonly player: string }
  | { readonly about: "judge"; readonly account: string }
  | { readonly about: "kind"; readonly kind: MatchKind }
  | { readonly about: "title" | "date" | "note"; readonly words: string };

/** All that the record says. `ofGame` is what its steps say. */
export function entriesOf(
  record: MatchRecord,
  texts: Texts,
  ofGame: readonly RecordEntry[],
): RecordEntry[] {
  const { title, playedOn, kind, judge, players, notes } = record;
  const entries: (RecordEntry | null)[] = [
    title && { about: "title", words: wordsOf(title, texts) },
    playedOn === null ? null : { about: "date", words: playedOn },
    { about: "kind", kind },
    judge?.account ? { about: "judge", account: judge.account } : null,
    ...players.map(
      ({ seat, player }): RecordEntry => ({ about: "player", seat, player: player ?? "" }),
    ),
    ...ofGame,
    ...notes.map(({ note }): RecordEntry => ({ about: "note", words: wordsOf(note, texts) })),
  ];
  return entries.filter((entry) => entry !== null);
}

/** Each of `others` cancels one equal entry, since a seat may speak twice in a day. */
export function without(
  entries: readonly RecordEntry[],
  others: readonly RecordEntry[],
): RecordEntry[] {
  const left = new Map<string, number>();
  for (const key of others.map((other) => JSON.stringify(other))) {
    left.set(key, (left.get(key) ?? 0) + 1);
  }
  return entries.filter((entry) => {
    const key = JSON.stringify(entry);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
