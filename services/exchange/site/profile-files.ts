import type { Db } from "../../../db/connection.ts";
import { byName } from "../../clubs/names.ts";
import { careersIn } from "../../league/profiles/career.ts";
import { teamProfileIn } from "../../league/profiles/team.ts";
import * as listed from "./listed/profiles.ts";
import { named } from "./listed/season.ts";
import type { SitePlan } from "./plan.ts";
import type { SitePlayers } from "./replies.ts";
import { clubPathOf, replyFile } from "./reply-file.ts";
import { comingDaysFile } from "./schedule-files.ts";
import type { SiteFile } from "./viewer.ts";

/** Each team's page and each player's. Ends with the ids of the players who have one. */
export async function* profileFiles(db: Db, plan: SitePlan): AsyncGenerator<SiteFile, string[]> {
  const { club, season } = plan;
  const path = clubPathOf(plan);
  for (const { id } of season.teams) {
    yield replyFile(
      `${path}/teams/${id}`,
      await teamProfileIn(db, club.id, season, id),
      listed.team,
    );
    yield await comingDaysFile(db, plan, { team: id });
  }
  const careers = await careersIn(db, club.id, season);
  for (const career of careers) {
    yield replyFile(`${path}/players/${career.player.id}/career`, career, listed.career);
    yield await comingDaysFile(db, plan, { player: career.player.id });
  }
  const players = careers.toSorted((one, other) => byName(one.player, other.player));
  const list = players.map(({ player, team }) => ({ player, team }));
  yield replyFile<SitePlayers>(
    `${path}/players`,
    { players: list },
    { players: { player: named, team: named } },
  );
  return careers.map(({ player }) => player.id);
}
