import type { Db } from "../../../db/connection.ts";
import { chooseClub } from "../../clubs/choose-club.ts";
import { listSeasons } from "../../league/seasons/read.ts";
import type { StandingsRow } from "../../league/standings/replies.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import { aboutSeasonOption, chooseSeason, fullName, noSeasonYet } from "../choose-season.ts";
import type { Cli } from "../cli.ts";

/** The name comes last, so that the columns hold whatever the width of its characters. */
function lineOf({ rank, points, played, won, name }: StandingsRow): string {
  const cells = [rank ?? "-", points, played, won].map((cell) => String(cell).padStart(8));
  return `${cells.join("")}  ${name}`;
}

async function run(cli: Cli, db: Db, wanted?: string): Promise<void> {
  const anyClub = await db.selectFrom("clubs").select("id").limit(1).executeTakeFirst();
  const club = anyClub || cli.club ? await chooseClub(db, cli.club) : undefined;
  const season = chooseSeason(club ? await listSeasons(db, club.id) : [], wanted);
  if (!club || !season) {
    cli.note(noSeasonYet);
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
    .option("--season <name>", cli.words(aboutSeasonOption))
    .action(({ season }: { season?: string }) =>
      cli.withDatabase(({ db }) => run(cli, db, season)),
    );
}
