import { Option } from "commander";
import type { Db } from "../../../db/connection.ts";
import { chooseClub } from "../../clubs/choose-club.ts";
import { playedOnSchema } from "../../engine/history/schema.ts";
import { boardKeyIn } from "../../statistics/boards.ts";
import type { StatisticsDefinition } from "../../statistics/definition.ts";
import { idsByName } from "../../statistics/filter-choices.ts";
import { statisticsDefinitions } from "../../statistics/games.ts";
import { playerNamed } from "../../statistics/players.ts";
import type { Filter } from "../../statistics/queries.ts";
import { kindFilter } from "../../statistics/queries.ts";
import { type GameReport, reportOf } from "../../statistics/report.ts";
import type { FigureScope } from "../../statistics/scope.ts";
import { statisticsOf } from "../../statistics/statistics.ts";
import { parser } from "../arguments.ts";
import type { Cli } from "../cli.ts";

const noClub = "00000000-0000-0000-0000-000000000000";

/** Every game, unless one is named. */
function gamesIn({ game }: Filter): readonly StatisticsDefinition[] {
  return statisticsDefinitions.filter((definition) => !game || definition.game === game);
}

/** On the command line, all is given by name. */
async function scopeOf(db: Db, slug: string | undefined, given: Filter): Promise<FigureScope> {
  // A database with nothing in it yet has figures too: they are all zero.
  const anyClub = await db.selectFrom("clubs").select("id").limit(1).executeTakeFirst();
  const clubId = anyClub || slug ? (await chooseClub(db, slug)).id : noClub;
  const player = given.player && (await playerNamed(db, clubId, given.player)).id;
  const board = given.board && (await boardKeyIn(db, clubId, gamesIn(given), given.board));
  return { ...given, ...(await idsByName(db, clubId, given)), clubId, player, board };
}

async function run(cli: Cli, given: Filter): Promise<void> {
  if (given.from && given.to && given.from > given.to) {
    cli.wrongCall({ en: "--to is before --from.", zh: "--to 早于 --from。" });
  }
  await cli.withDatabase(async ({ db }) => {
    const scope = await scopeOf(db, cli.club, given);
    const games: GameReport[] = [];
    for (const definition of gamesIn(given)) {
      const statistics = await statisticsOf(db, { ...scope, game: definition.game });
      games.push({ definition, statistics });
    }
    const summaries = games.map(({ definition, statistics }) => {
      return [definition.game, definition.summary(statistics)];
    });
    cli.print(Object.fromEntries(summaries), reportOf(games, Boolean(scope.player || scope.team)));
  });
}

export function stats(cli: Cli): void {
  const rule = { en: "It must be a date such as 2026-03-06.", zh: "应为日期，如 2026-03-06。" };
  const date = parser(cli, rule, (given) => playedOnSchema.safeParse(given).data ?? null);
  const kind = cli.words({ en: "only this kind of match", zh: "只统计这一类对局" });
  const game = cli.words({ en: "only this game", zh: "只统计这个游戏" });
  cli
    .command("stats", {
      en: "print the figures of the club's finished matches",
      zh: "统计俱乐部已结束的对局",
    })
    .addOption(
      new Option("--game <game>", game).choices(statisticsDefinitions.map((each) => each.game)),
    )
    .option("--from <date>", cli.words({ en: "the first day", zh: "开始日期" }), date)
    .option("--to <date>", cli.words({ en: "the last day", zh: "结束日期" }), date)
    .option("--board <name>", cli.words({ en: "only this board", zh: "只统计这个板子" }))
    .option("--player <name>", cli.words({ en: "only this player", zh: "只统计这位玩家" }))
    .option("--season <name>", cli.words({ en: "only this season", zh: "只统计这个赛季" }))
    .option("--team <name>", cli.words({ en: "only this team", zh: "只统计这支战队" }))
    .option(
      "--opponent <name>",
      cli.words({ en: "only against this team or player", zh: "只统计对阵这支战队或这位玩家" }),
    )
    .addOption(new Option("--kind <kind>", kind).choices(kindFilter.options))
    .action((given: Filter) => run(cli, given));
}
