import type { Db } from "../../db/connection.ts";
import { readLogs } from "../../db/log/read.ts";
import type { MatchEvent } from "../games/record/events.ts";
import { foldRecord } from "../games/record/record.ts";
import { refusal } from "../games/refusal.ts";
import { eventOf } from "../matches/rows.ts";
import { type Stored, storeMatches, type WholeMatch } from "../matches/whole.ts";
import type { Rejection } from "../rejection.ts";
import { fault, faultAt } from "./fault.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { keeperOf } from "./keepers.ts";
import type { Reading } from "./reading.ts";

interface Original {
  readonly game: string;
  readonly events: readonly MatchEvent[];
}

const notAMatch = refusal(
  "not-a-match",
  "This is a scenario, not a match that was played. Run it with fupan check.",
  "这是一份局面文件，不是真实对局，不能导入。请用 fupan check 运行。",
);

export function wholeMatchOf(reading: Reading): WholeMatch {
  const { game, events, texts, players } = reading;
  return { game, fingerprint: fingerprintOf(reading), events, texts, players };
}

/** The club's own matches among those that the files were exported from. */
async function originalsOf(
  db: Db,
  clubId: string,
  readings: readonly Reading[],
): Promise<Map<string, Original>> {
  const named = readings.flatMap(({ exportedFrom }) => exportedFrom ?? []);
  if (named.length === 0) return new Map();
  const own = await db
    .selectFrom("matches")
    .select(["id", "game"])
    .where("club_id", "=", clubId)
    .where("id", "in", named)
    .execute();
  const logs = await readLogs(
    db,
    own.map(({ id }) => id),
  );
  return new Map(
    own.map(({ id, game }) => [id, { game, events: (logs.get(id) ?? []).map(eventOf) }]),
  );
}

function alreadyThere(
  id: string,
  original: Original,
  { game, record }: Reading,
): Stored | Rejection {
  const { state } = foldRecord(game, original.events);
  const { playOf } = keeperOf(game);
  // A running match is not compared, since the answer would confirm a guess at its secrets.
  if (!game.outline(state).over || playOf(state) === playOf(record.state))
    return { id, stored: false };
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
    if (reading.imagined) answers.set(reading, faultAt("format", notAMatch));
    else if (original?.game === reading.game.id)
      answers.set(reading, alreadyThere(id, original, reading));
  }
  const fresh = readings.filter((reading) => !answers.has(reading));
  const stored = await storeMatches(db, clubId, fresh.map(wholeMatchOf));
  for (const [index, reading] of fresh.entries()) answers.set(reading, stored[index] as Stored);
  return answers;
}
