import type { Db } from "../../db/connection.ts";
import { refusal } from "../engine/refusal.ts";
import type { Rejection } from "../errors/rejection.ts";
import { type ImportedMatch, matchesSeatingTwice, storeMatches } from "../matches/bulk-store.ts";
import type { ExportedMatch } from "../matches/export.ts";
import {
  clubMatchesById,
  findNearDuplicates,
  fingerprintOf,
  hasOtherDetails,
  hasOtherPlay,
} from "./duplicates.ts";
import { faultAt } from "./fault.ts";
import type { RecordedMatch } from "./recorder.ts";
import type { ImportResult } from "./replies.ts";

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

export function importedMatchOf(recorded: RecordedMatch): ImportedMatch {
  const { game, events, texts, players } = recorded;
  return { game, fingerprint: fingerprintOf(recorded), events, texts, players };
}

function skipped(
  id: string,
  match: ExportedMatch | undefined,
  recorded: RecordedMatch,
): ImportResult {
  const differs = match && hasOtherDetails(match, recorded);
  return { id, stored: false, ...(differs && { differs }) };
}

/** Answers for the files that are not to be stored: scenarios, and the club's own exports. */
async function setAside(
  db: Db,
  clubId: string,
  recordedMatches: readonly RecordedMatch[],
): Promise<Map<RecordedMatch, ImportResult | Rejection>> {
  const exportedIds = recordedMatches.flatMap(({ exportedFrom }) => exportedFrom ?? []);
  const originals = await clubMatchesById(db, clubId, exportedIds);
  const answers = new Map<RecordedMatch, ImportResult | Rejection>();
  for (const recorded of await matchesSeatingTwice(db, clubId, recordedMatches)) {
    answers.set(recorded, faultAt("seats", twoNames));
  }
  for (const recorded of recordedMatches) {
    if (recorded.imagined) answers.set(recorded, faultAt("format", notAMatch));
    const original = originals.get(recorded.exportedFrom?.toLowerCase() ?? "");
    if (original?.game.id !== recorded.game.id) continue;
    if (hasOtherPlay(original, recorded)) answers.set(recorded, faultAt("id", notTheOriginal));
    else answers.set(recorded, skipped(original.id, original, recorded));
  }
  return answers;
}

/** Stores each match whole or not at all, and answers for each. */
export async function importMatches(
  db: Db,
  clubId: string,
  recordedMatches: readonly RecordedMatch[],
): Promise<Map<RecordedMatch, ImportResult | Rejection>> {
  const answers = await setAside(db, clubId, recordedMatches);
  const fresh = recordedMatches.filter((recorded) => !answers.has(recorded));
  const results = await storeMatches(db, clubId, fresh.map(importedMatchOf));
  const placed = results.map((result, index) => ({
    ...result,
    recorded: fresh[index] as RecordedMatch,
  }));

  const added = new Map(
    placed.flatMap(({ id, stored, recorded }) => (stored ? [[id, recorded]] : [])),
  );
  const alike = await findNearDuplicates(db, clubId, added);
  for (const [id, recorded] of added) {
    const resembles = alike.get(recorded);
    answers.set(recorded, { id, stored: true, ...(resembles && { resembles }) });
  }
  const known = placed.filter(({ stored }) => !stored);
  const knownIds = known.map(({ id }) => id);
  const twins = await clubMatchesById(db, clubId, knownIds);
  for (const { id, recorded } of known) {
    answers.set(recorded, skipped(id, twins.get(id), recorded));
  }
  return answers;
}
