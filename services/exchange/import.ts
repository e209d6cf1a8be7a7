import type { Db } from "../../db/connection.ts";
import { refusal } from "../engine/refusal.ts";
import type { Rejection } from "../errors/rejection.ts";
import { type ImportedMatch, matchesSeatingTwice, storeMatches } from "../matches/bulk-store.ts";
import type { ExportedMatch } from "../matches/export.ts";
import { faultAt } from "./fault.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { differsFrom, lookalikes, ownMatches, wentOtherwise } from "./likeness.ts";
import type { Reading } from "./reading.ts";
import type { Imported } from "./replies.ts";

const notAMatch = refusal(
  "not-a-match",
  "This is a scenario, not a match that was played. Run it with fupan check.",
  "这是一份局面文件，不是真实对局，不能导入。请用 fupan check 运行。",
);

const notTheOriginal = refusal(
  "differs-from-original",
  "The club has the match with this id, and it went differently. Correct that match, or remove `id` to import this as another.",
  "俱乐部里已有这一局，但过程与文件不同。请到那一局里更正；要作为另一局导入，请删去 id。",
);

const twoNames = refusal(
  "player-seated-twice",
  "Two of these names are one player's, by an alias or a merge, and nobody can take two seats.",
  "其中两个名字是同一位玩家（别名或已合并），同一位玩家不能坐两个座位。",
);

export function wholeMatchOf(reading: Reading): ImportedMatch {
  const { game, events, texts, players } = reading;
  return { game, fingerprint: fingerprintOf(reading), events, texts, players };
}

function skipped(id: string, match: ExportedMatch | undefined, reading: Reading): Imported {
  const differs = match && differsFrom(match, reading);
  return { id, stored: false, ...(differs && { differs }) };
}

/** Answers for the files that are not to be stored: scenarios, and the club's own exports. */
async function setAside(
  db: Db,
  clubId: string,
  readings: readonly Reading[],
): Promise<Map<Reading, Imported | Rejection>> {
  const originals = await ownMatches(
    db,
    clubId,
    readings.flatMap(({ exportedFrom }) => exportedFrom ?? []),
  );
  const answers = new Map<Reading, Imported | Rejection>();
  for (const reading of await matchesSeatingTwice(db, clubId, readings)) {
    answers.set(reading, faultAt("seats", twoNames));
  }
  for (const reading of readings) {
    if (reading.imagined) answers.set(reading, faultAt("format", notAMatch));
    const original = originals.get(reading.exportedFrom?.toLowerCase() ?? "");
    if (original?.game.id !== reading.game.id) continue;
    const isOther = wentOtherwise(original, reading);
    answers.set(
      reading,
      isOther ? faultAt("id", notTheOriginal) : skipped(original.id, original, reading),
    );
  }
  return answers;
}

/** Stores each match whole or not at all, and answers for each. */
export async function importMatches(
  db: Db,
  clubId: string,
  readings: readonly Reading[],
): Promise<Map<Reading, Imported | Rejection>> {
  const answers = await setAside(db, clubId, readings);
  const fresh = readings.filter((reading) => !answers.has(reading));
  const results = await storeMatches(db, clubId, fresh.map(wholeMatchOf));
  const placed = results.map((result, index) => ({ ...result, reading: fresh[index] as Reading }));

  const [added, known] = [
    placed.filter(({ stored }) => stored),
    placed.filter(({ stored }) => !stored),
  ];
  const alike = await lookalikes(
    db,
    clubId,
    new Map(added.map(({ id, reading }) => [id, reading])),
  );
  for (const { id, reading } of added) {
    const resembles = alike.get(reading);
    answers.set(reading, { id, stored: true, ...(resembles && { resembles }) });
  }
  const twins = await ownMatches(
    db,
    clubId,
    known.map(({ id }) => id),
  );
  for (const { id, reading } of known) {
    answers.set(reading, skipped(id, twins.get(id), reading));
  }
  return answers;
}
