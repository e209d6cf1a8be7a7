import type { Seat } from "../../../services/games/contract.ts";
import type { MatchKind } from "../../../services/games/record/events.ts";
import type { MatchRecord } from "../../../services/games/record/record.ts";
import { type Texts, wordsOf } from "../../../services/games/text.ts";
import type { Command } from "../../../services/games/werewolf/commands.ts";
import type { Fact } from "../../../services/games/werewolf/facts.ts";
import type { Rules } from "../../../services/games/werewolf/rules.ts";
import type { State } from "../../../services/games/werewolf/state.ts";
import { narrate } from "../../../services/games/werewolf/words/narration.ts";
import type { Wording } from "../../../services/games/wording.ts";
import { framesOf, type Half } from "./frames.ts";
import { houseRules } from "./house-rules.ts";

export type Written = MatchRecord<State, Command, Fact>;

/** One thing that a record says. */
export type Entry =
  | (Half & { readonly about: "play"; readonly sentence: Wording; readonly quote: string })
  | { readonly about: "rule"; readonly sentence: Wording }
  | { readonly about: "role"; readonly seat: Seat; readonly role: string }
  | { readonly about: "player"; readonly seat: Seat; readonly player: string }
  | { readonly about: "judge"; readonly account: string }
  | { readonly about: "kind"; readonly kind: MatchKind }
  | { readonly about: "title" | "date" | "note"; readonly words: string };

function playEntries({ steps }: Written, texts: Texts): Entry[] {
  return framesOf(steps).flatMap(({ round, time, facts }) => {
    return facts.flatMap((fact): Entry[] => {
      const sentence = narrate(fact, texts);
      const quote = fact.type === "spoke" && fact.speech ? wordsOf(fact.speech, texts) : "";
      return sentence ? [{ about: "play", round, time, sentence, quote }] : [];
    });
  });
}

function ruleEntries(rules: Rules): Entry[] {
  return houseRules(rules).map(({ sentence }) => ({ about: "rule", sentence }));
}

export function entriesOf(record: Written, texts: Texts): Entry[] {
  const { title, playedOn, kind, judge, players, notes, state } = record;
  const entries: (Entry | null)[] = [
    title && { about: "title", words: wordsOf(title, texts) },
    playedOn === null ? null : { about: "date", words: playedOn },
    { about: "kind", kind },
    judge?.account ? { about: "judge", account: judge.account } : null,
    ...ruleEntries(state.rules),
    ...players.map(({ seat, player }): Entry => ({ about: "player", seat, player: player ?? "" })),
    ...Object.entries(state.roles).map(([seat, role = ""]): Entry => {
      return { about: "role", seat: Number(seat), role };
    }),
    ...playEntries(record, texts),
    ...notes.map(({ note }): Entry => ({ about: "note", words: wordsOf(note, texts) })),
  ];
  return entries.filter((entry) => entry !== null);
}

/** Each of `others` cancels one equal entry, since a seat may speak twice in a day. */
export function without(entries: readonly Entry[], others: readonly Entry[]): Entry[] {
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
