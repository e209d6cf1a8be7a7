import type { Db } from "../../../db/connection.ts";
import { games, serverGame } from "../../games/index.ts";
import type { MatchAwards } from "../../league/awards/replies.ts";
import { sheetOf } from "../../league/awards/sheet.ts";
import { readStoredMatch } from "../../league/awards/stored.ts";
import type { LatestResult } from "../../league/front-page/replies.ts";
import { matchPointsOf } from "../../league/points/matches.ts";
import type { OnProgress } from "../../matches/batches.ts";
import { type ExportedMatch, isFinished, readMatches } from "../../matches/export.ts";
import { fileOfReply } from "./constants.ts";
import { matchAwards } from "./listed/awards.ts";
import { matchPoints } from "./listed/points.ts";
import { onlyListed } from "./listing.ts";
import type { SitePlan } from "./plan.ts";
import { publishedMatch } from "./replay.ts";
import { clubPathOf, replyFile } from "./reply-file.ts";
import { cardOf, resultFiles } from "./results.ts";
import type { SiteFile } from "./viewer.ts";

/** They are read side by side, on half of a server's connections at most. */
const matchesInBatch = 5;

/** Null if the match has left the season since it was listed. */
async function filesOfMatch(
  db: Db,
  plan: SitePlan,
  match: ExportedMatch,
): Promise<{ files: SiteFile[]; card: LatestResult } | null> {
  const points = await matchPointsOf(db, plan.club.id, match.id);
  const stored = await readStoredMatch(db, plan.club.id, match.id);
  const { placed } = onlyListed(points, matchPoints);
  if (placed?.seasonId !== plan.season.id || !stored.playable) return null;
  const path = `${clubPathOf(plan)}/matches/${match.id}`;
  const replay = publishedMatch(match, placed.seats, serverGame(match.game.id).publishing);
  const sheet = sheetOf({ match: stored, record: match.record, placed });
  const files = [
    { path: fileOfReply(path), content: JSON.stringify(replay) },
    replyFile(`${path}/points`, points, matchPoints),
    replyFile<MatchAwards>(`${path}/awards`, { sheet }, matchAwards),
  ];
  return { files, card: cardOf(match, replay, placed) };
}

/** Each match's replay, points and awards, and their list. Ends with the cards in that list. */
export async function* matchFiles(
  db: Db,
  plan: SitePlan,
  onProgress?: OnProgress,
): AsyncGenerator<SiteFile, LatestResult[]> {
  const cards: LatestResult[] = [];
  for (let done = 0; done < plan.matches.length; done += matchesInBatch) {
    onProgress?.(done, plan.matches.length);
    const batch = await readMatches(db, games, plan.matches.slice(done, done + matchesInBatch));
    // One may have been reopened since it was listed.
    const read = batch.filter(isFinished).map((match) => filesOfMatch(db, plan, match));
    for (const { files, card } of (await Promise.all(read)).filter((each) => each !== null)) {
      yield* files;
      cards.push(card);
    }
  }
  yield* resultFiles(plan, cards);
  return cards;
}
