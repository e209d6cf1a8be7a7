import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { foldName } from "../clubs/names.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import { playerNamed } from "./players.ts";
import type { Filter } from "./queries.ts";
import type { SeasonChoice, SeasonChoices } from "./replies.ts";

/** The seasons and teams that a filter can choose from, the latest first. */
export async function seasonChoices(db: Db, clubId: string): Promise<SeasonChoices> {
  const { rows } = await sql<SeasonChoice>`
    select id, game, concat_ws(' ', competition, name) as name, (
      select coalesce(json_agg(json_build_object('id', id, 'name', name) order by created_at), '[]')
      from teams where season_id = seasons.id
    ) as teams
    from seasons where club_id = ${clubId} order by created_at desc`.execute(db);
  return { seasons: rows };
}

function notOneSeason(given: string, seasons: readonly SeasonChoice[]): Rejection {
  const list = seasons.map(({ name, game }) => `\n  ${name} (--game ${game})`).join("");
  const en = `"${given}" does not name one season. The club has:${list || " none."}`;
  const zh = `“${given}”不能确定是哪个赛季。可选：${list || "无。"}`;
  return new Rejection("missing", refusal("no-such-season", en, zh));
}

/** By its whole name, or by that without its competition. */
function seasonNamed(seasons: readonly SeasonChoice[], given: string): string {
  const wanted = foldName(given);
  const whole = seasons.filter(({ name }) => foldName(name) === wanted);
  const ending = seasons.filter(({ name }) => foldName(name).endsWith(` ${wanted}`));
  const [season, another] = whole.length > 0 ? whole : ending;
  if (!season || another) throw notOneSeason(given, seasons);
  return season.id;
}

function noSuchTeam(given: string): never {
  const en = `The club has no team named "${given}".`;
  throw new Rejection("missing", refusal("no-such-team", en, `俱乐部里没有“${given}”这支战队。`));
}

/** The ids for a season, a team and an opponent given by name. A team comes before a player. */
export async function idsByName(
  db: Db,
  clubId: string,
  { game, season, team, opponent }: Filter,
): Promise<Pick<Filter, "season" | "team" | "opponent">> {
  const all = (await seasonChoices(db, clubId)).seasons;
  const seasons = all.filter((each) => !game || each.game === game);
  const teamNamed = (given: string): string | undefined => {
    return all.flatMap(({ teams }) => teams).find(({ name }) => foldName(name) === foldName(given))
      ?.id;
  };
  return {
    season: season && seasonNamed(seasons, season),
    team: team && (teamNamed(team) ?? noSuchTeam(team)),
    opponent: opponent && (teamNamed(opponent) ?? (await playerNamed(db, clubId, opponent)).id),
  };
}
