import { type ClubGame, isBehind } from "../projections/projection.ts";
import type { Projector } from "../projections/projector.ts";
import { results } from "../projections/results.ts";
import { adoptVersion } from "../projections/versions.ts";
import { clubGameOf } from "./games.ts";
import { backlogOf, ratings } from "./ratings/projection.ts";
import { rollups } from "./rollups/projection.ts";
import type { FigureScope } from "./scope.ts";

/** A request waits for so many matches to be rated, and no more. */
const mostAwaited = 50;

/** Before ratings are read. True if they are still catching up. */
export async function ratingsLag(projector: Projector, clubGame: ClubGame): Promise<boolean> {
  const { db } = projector;
  await adoptVersion(db, ratings, clubGame);
  const awaitsResults = await isBehind(db, results, clubGame);
  if (!awaitsResults && !(await isBehind(db, ratings, clubGame))) return false;
  const isNear = !awaitsResults && (await backlogOf(db, clubGame, mostAwaited + 1)) <= mostAwaited;
  const run = projector.catchUp(ratings, clubGame);
  if (isNear) await run;
  // With the ratings done, no later look would notice this club.
  void projector.catchUp(rollups, clubGame);
  return awaitsResults || isBehind(db, ratings, clubGame);
}

/** Passes a reply on. If the club's rollups lag, it sets about them, and does not wait. */
export function thenCatchUp<Reply>(projector: Projector, scope: FigureScope, reply: Reply): Reply {
  void projector.catchUp(rollups, clubGameOf(scope));
  return reply;
}
