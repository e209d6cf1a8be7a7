import type { Db } from "../../db/connection.ts";
import type { Game, Typed } from "../../services/engine/contract.ts";
import { seededDice } from "../../services/engine/dice.ts";
import type { MatchEvent, MatchKind } from "../../services/engine/history/events.ts";
import { emptyRecord } from "../../services/engine/history/record.ts";
import { submit } from "../../services/engine/history/submit.ts";
import { extractTexts } from "../../services/engine/text.ts";
import { type ImportedMatch, storeMatches } from "../../services/matches/bulk-store.ts";

export interface Played {
  game: Game;
  /** The account that judges it. */
  judge: { id: string };
  /** The set-up, then the rest, among which may be an undo or a note. Their ids are `c0`, `c1`… */
  commands: readonly Typed[];
  /** Names, from seat 1. */
  players?: readonly (string | null)[];
  title?: string;
  playedOn?: string | null;
  kind?: MatchKind;
  fingerprint?: string;
  seed?: number;
}

/** Decides the commands in memory, a second apart, and throws at the first that is refused. */
export function wholeMatch(played: Played): ImportedMatch {
  const { game, title, playedOn = "2026-03-06", kind = "official" } = played;
  const [setUp, ...rest] = played.commands;
  const open = {
    type: "open",
    setUp,
    title: title ? { text: title } : null,
    playedOn,
    kind,
    players: [],
  };
  const sender = { actor: { account: played.judge.id }, dice: seededDice(played.seed ?? 1) };
  const events: MatchEvent[] = [];
  const texts = {};
  let record = emptyRecord(game);
  for (const [index, given] of [open, ...rest].entries()) {
    const id = `c${index}`;
    const lifted = extractTexts(given, id);
    const now = new Date(Date.UTC(2026, 2, 6, 19, 0, index)).toISOString();
    const decision = submit(game, record, { id, command: lifted.command }, { ...sender, now });
    if (!decision.ok) throw new Error(`${JSON.stringify(given)}: ${decision.refusal.message.en}`);
    record = decision.record;
    events.push(decision.event);
    Object.assign(texts, lifted.texts);
  }
  const players = (played.players ?? []).flatMap((name, index) =>
    name ? [{ seat: index + 1, name }] : [],
  );
  return { game, fingerprint: played.fingerprint ?? null, events, texts, players };
}

/** Puts a match, finished or not, in the club, and gives its id. */
export async function addMatch(db: Db, club: { id: string }, played: Played): Promise<string> {
  const [stored] = await storeMatches(db, club.id, [wholeMatch(played)]);
  return stored.id;
}
