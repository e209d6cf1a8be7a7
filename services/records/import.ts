import type { Db } from "../../db/connection.ts";
import { readLogs } from "../../db/log/read.ts";
import type { Game } from "../games/contract.ts";
import { foldRecord } from "../games/record/record.ts";
import { werewolf } from "../games/werewolf/game.ts";
import type { State } from "../games/werewolf/state.ts";
import { eventOf } from "../matches/rows.ts";
import { type Stored, storeMatches, type WholeMatch } from "../matches/whole.ts";
import type { Rejection } from "../rejection.ts";
import { fault } from "./fault.ts";
import { fingerprintOf, playOf } from "./fingerprint.ts";
import type { Reading } from "./reading.ts";

export function wholeMatchOf(reading: Reading): WholeMatch {
  const { events, texts, players } = reading;
  return { game: werewolf, fingerprint: fingerprintOf(reading), events, texts, players };
}

/** The club's own matches among those that the files were exported from. */
async function originalsOf(
  db: Db,
  clubId: string,
  readings: readonly Reading[],
): Promise<Map<string, State>> {
  const named = readings.flatMap(({ exportedFrom }) => exportedFrom ?? []);
  if (named.length === 0) return new Map();
  const own = await db
    .selectFrom("matches")
    .select("id")
    .where("club_id", "=", clubId)
    .where("game", "=", werewolf.id)
    .where("id", "in", named)
    .execute();
  const logs = await readLogs(
    db,
    own.map(({ id }) => id),
  );
  const game: Game = werewolf;
  return new Map(
    [...logs].map(([id, rows]) => [id, foldRecord(game, rows.map(eventOf)).state as State]),
  );
}

function alreadyThere(id: string, original: State, { record }: Reading): Stored | Rejection {
  // A running match is not compared, since the answer would confirm a guess at its secrets.
  if (!original.ending || playOf(original) === playOf(record.state)) return { id, stored: false };
  return fault(
    "id",
    "differs-from-original",
    "The club has the match with this id, and it went differently. Correct that match, or remove `id` to import this as another.",
    "俱乐部里已有这一局，但过程与文件不同。请到那一局里更正；要作为另一局导入，请删去 id。",
  );
}

/** Stores each match whole or not at all, and answers for each. */
export async function importMatches(
  db: Db,
  clubId: string,
  readings: readonly Reading[],
): Promise<Map<Reading, Stored | Rejection>> {
  const originals = await originalsOf(db, clubId, readings);
  const answers = new Map<Reading, Stored | Rejection>();
  for (const reading of readings) {
    const id = reading.exportedFrom?.toLowerCase() ?? "";
    const original = originals.get(id);
    if (original) answers.set(reading, alreadyThere(id, original, reading));
  }
  const fresh = readings.filter((reading) => !answers.has(reading));
  const stored = await storeMatches(db, clubId, fresh.map(wholeMatchOf));
  for (const [index, reading] of fresh.entries()) answers.set(reading, stored[index] as Stored);
  return answers;
}
