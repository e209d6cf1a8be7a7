import type { Db } from "../../db/connection.ts";
import { moments } from "../coach/moments/projection.ts";
import { games } from "../games/index.ts";
import { scores } from "../league/points/rescore.ts";
import { ratings } from "../statistics/ratings/projection.ts";
import { rollups } from "../statistics/rollups/projection.ts";
import type { Projection } from "./projection.ts";
import { Projector } from "./projector.ts";
import { results } from "./results.ts";
import { forgetVersion } from "./versions.ts";

/** Each comes after what it is derived from. */
export const projections: readonly Projection[] = [results, scores, moments, ratings, rollups];

/** Works out afresh all that follows from the result rows, or one club's. Servers may run meanwhile. */
export async function rebuildProjections(
  db: Db,
  clubId?: string,
  onProgress?: (steps: number) => void,
): Promise<void> {
  let steps = 0;
  const projector = new Projector(db, { onStep: () => onProgress?.(++steps) });
  const clubs = clubId ? [{ id: clubId }] : await db.selectFrom("clubs").select("id").execute();
  const clubGames = clubs.flatMap(({ id }) => {
    return games.map(({ game }) => ({ clubId: id, game: game.id }));
  });
  for (const clubGame of clubGames) {
    for (const projection of projections) {
      await forgetVersion(db, projection.name, clubGame);
      await projector.catchUp(projection, clubGame);
    }
  }
}
