import type { Db } from "../../../db/connection.ts";
import { games, serverGame } from "../../games/index.ts";
import { matchAwardsOf } from "../../league/awards/sheet.ts";
import type { LatestResult } from "../../league/front-page/replies.ts";
import { matchPointsOf } from "../../league/points/matches.ts";
import type { OnProgress } from "../../matches/batches.ts";
import { isFinished, readMatches } from "../../matches/export.ts";
import { fileOfReply } from "./constants.ts";
import { matchAwards } from "./listed/awards.ts";
import { matchPoints } from "./listed/points.ts";
import { onlyListed } from "./listing.ts";
import type { SitePlan } from "./plan.ts";
import { publishedMatch } from "./replay.ts";
import { clubPathOf } from "./reply-file.ts";
import { cardOf, resultFiles } from "./results.ts";
import type { SiteFile } from "./viewer.ts";

const matchesInBatch = 20;

/** Each match's replay, points and awards, and their list. Ends with the cards of those that were written. */
export async function* matchFiles(
  db: Db,
  plan: SitePlan,
  onProgress?: OnProgress,
): AsyncGenerator<SiteFile, LatestResult[]> {
  const results: LatestResult[] = [];
  for (let done = 0; done < plan.matches.length; done += matchesInBatch) {
    onProgress?.(done, plan.matches.length);
    const batch = await readMatches(db, games, plan.matches.slice(done, done + matchesInBatch));
    // One may have been reopened, or moved to another season, since it was listed.
    for (const match of batch.filter(isFinished)) {
      const points = onlyListed(await matchPointsOf(db, plan.club.id, match.id), matchPoints);
      if (points.placed?.seasonId !== plan.season.id) continue;
      const path = `${clubPathOf(plan)}/matches/${match.id}`;
      const { publishing } = serverGame(match.game.id);
      const replay = publishedMatch(match, points.placed.seats, publishing);
      yield { path: fileOfReply(path), content: JSON.stringify(replay) };
      yield { path: fileOfReply(`${path}/points`), content: JSON.stringify(points) };
      const awards = onlyListed(await matchAwardsOf(db, plan.club.id, match.id), matchAwards);
      yield { path: fileOfReply(`${path}/awards`), content: JSON.stringify(awards) };
      results.push(cardOf(match, replay, points.placed));
    }
  }
  yield* resultFiles(plan, results);
  return results;
}
