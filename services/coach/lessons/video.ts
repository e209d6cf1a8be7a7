import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { isAtLeast } from "../../clubs/club.ts";
import type { Match } from "../../matches/match.ts";
import type { Requester, Sender } from "../../matches/rights.ts";
import { teamsOf } from "./audience.ts";
import { anchorsOutOfOrder, notForVideo } from "./refusals.ts";
import type { Video, VideoAnchor, VideoReply } from "./replies.ts";
import { jsonb } from "./steps.ts";

async function maySetVideo(db: Db, requester: Requester): Promise<boolean> {
  if (isAtLeast(requester.role, "judge")) return true;
  return requester.role !== null && (await teamsOf(db, requester)).some(({ coaching }) => coaching);
}

/** In the order of play, one for a step at most, and none for a step that no longer stands. */
function liveAnchors({ feed }: Match, anchors: readonly VideoAnchor[]): VideoAnchor[] {
  const byStep = new Map(anchors.map((anchor) => [anchor.step, anchor]));
  return feed.record.steps.flatMap(({ id }) => byStep.get(id) ?? []);
}

export async function videoOf(db: Db, match: Match, requester: Requester): Promise<VideoReply> {
  const { rows } = await sql<Video>`
    select url, timed, anchors from match_videos where match_id = ${match.id}`.execute(db);
  const [stored] = rows;
  const video = stored ? { ...stored, anchors: liveAnchors(match, stored.anchors) } : null;
  return { video, mayEdit: await maySetVideo(db, requester) };
}

export async function setVideo(db: Db, match: Match, member: Sender, video: Video): Promise<void> {
  if (!(await maySetVideo(db, member))) throw notForVideo();
  const anchors = liveAnchors(match, video.anchors);
  const goesBack = anchors.some(({ seconds }, at) => seconds < (anchors[at - 1]?.seconds ?? 0));
  if (goesBack) throw anchorsOutOfOrder("anchors");
  await sql`
    insert into match_videos (match_id, url, timed, anchors, set_by)
    values (${match.id}, ${video.url}, ${video.timed}, ${jsonb(anchors)}, ${member.account.id})
    on conflict (match_id) do update set (url, timed, anchors, set_by) =
      (excluded.url, excluded.timed, excluded.anchors, excluded.set_by)`.execute(db);
}

export async function removeVideo(db: Db, match: Match, member: Sender): Promise<void> {
  if (!(await maySetVideo(db, member))) throw notForVideo();
  await db.deleteFrom("match_videos").where("match_id", "=", match.id).execute();
}
