import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { retrying } from "../../../db/retry.ts";
import type { Match } from "../../matches/match.ts";
import type { Curve } from "./job.ts";

/** It changes with each version, undo or correction, and not with a note, a title or a name. */
export function basisOf({ game, feed }: Match): string {
  return `${game.versions.curves}/${feed.record.promptId}`;
}

/** Null if none is stored. One that was made before a correction is dropped. */
export function storedCurve(db: Db, match: Match): Promise<Curve | null> {
  return retrying(async () => {
    const stored = await db
      .selectFrom("curves")
      .select(["basis", "curve"])
      .where("match_id", "=", match.id)
      .executeTakeFirst();
    if (!stored) return null;
    if (stored.basis === basisOf(match)) return stored.curve as Curve;
    const stale = db.deleteFrom("curves").where("match_id", "=", match.id);
    await stale.where("basis", "=", stored.basis).execute();
    return null;
  });
}

/** Another server may be at the same curve. The deeper of the two stays. */
export async function storeCurve(
  db: Db,
  { matchId, basis }: { matchId: string; basis: string },
  curve: Curve,
): Promise<void> {
  const playouts = curve.points.reduce((sum, point) => sum + point.playouts, 0);
  const write = sql`
    insert into curves (match_id, basis, playouts, curve)
    values (${matchId}, ${basis}, ${playouts}, ${JSON.stringify(curve)}::text::jsonb)
    on conflict (match_id) do update
    set basis = excluded.basis, playouts = excluded.playouts, curve = excluded.curve
    where curves.basis <> excluded.basis or curves.playouts <= excluded.playouts`;
  await retrying(() => write.execute(db));
}
