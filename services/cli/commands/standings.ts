import type { Db } from "../../../db/connection.ts";
import { chooseClub } from "../../clubs/choose-club.ts";
import { foldName } from "../../clubs/names.ts";
import { refusal } from "../../engine/refusal.ts";
import { Rejection } from "../../errors/rejection.ts";
import { listSeasons } from "../../league/seasons/read.ts";
import type { ListedSeason, SeasonHead } from "../../league/seasons/replies.ts";
import type { StandingsRow } from "../../league/standings/replies.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import type { Cli } from "../cli.ts";

function fullName({ competition, name }: SeasonHead): string {
  return competition ? `${competition} ${name}` : name;
}

function notAmong(seasons: readonly SeasonHead[], wanted: string): Rejection {
  const names = seasons.map(fullName);
  const en = `There is no season "${wanted}". The club has: ${names.join(", ") || "none"}.`;
  const zh = `没有赛季“${wanted}”。现有：${names.join("、") || "无"}。`;
  return new Rejection("missing", refusal("no-such-season", en, zh));
}

/** The latest of that name, with or without its competition's before it. */
function choose(seasons: readonly ListedSeason[], wanted?: string): ListedSeason | undefined {
  if (wanted === undefined) return seasons.find(({ matches }) => matches > 0) ?? seasons[0];
  const season = seasons.find((each) => {
    return [each.name, fullName(each)].map(foldName).includes(foldName(wanted));
  });
  if (!season) throw notAmong(seasons, wanted);
  return season;
}

/** The name comes last, so that the columns hold whatever the width of its characters. */
function lineOf({ rank, points, played, won, name }: StandingsRow): string {
  const cells = [rank ?? "-", points, played, won].map((cell) => String(cell).padStart(8));
  return `${cells.join("")}  ${name}`;
}

async function run(cli: Cli, db: Db, wanted?: string): Promise<void> {
  const anyClub = await db.selectFrom("clubs").select("id").limit(1).executeTakeFirst();
  const club = anyClub || cli.club ? await chooseClub(db, cli.club) : undefined;
  const season = choose(club ? await listSeasons(db, club.id) : [], wanted);
  if (!club || !season) {
    cli.note({
      en: "There is no season yet. Import a results table, or start one on the Seasons page.",
      zh: "还没有赛季。请导入成绩表，或在“赛季”页面新建。",
    });
    return;
  }
  const { players, matches } = await standingsOf(db, club.id, season.id);
  const heading = cli.words({
    en: `${fullName(season)}. Confirmed matches: ${matches}.\n    rank  points  played     won  player`,
    zh: `${fullName(season)}：已确认 ${matches} 局。\n    名次    积分    场次    胜场  选手`,
  });
  if (!cli.json) cli.print({}, heading);
  for (const line of players) {
    const { name: player, played, won, points } = line;
    cli.print({ player, played, won, points }, lineOf(line));
  }
}

export function standings(cli: Cli): void {
  cli
    .command("standings", { en: "print a season's table of players", zh: "输出赛季的选手积分榜" })
    .option(
      "--season <name>",
      cli.words({ en: "the latest, unless named", zh: "赛季名称，默认为最近的赛季" }),
    )
    .action(({ season }: { season?: string }) =>
      cli.withDatabase(({ db }) => run(cli, db, season)),
    );
}
