import { chooseClub } from "../../clubs/choose-club.ts";
import { games } from "../../games/index.ts";
import { rebuildMatches } from "../../matches/rebuild.ts";
import { rebuildProjections } from "../../projections/index.ts";
import type { Cli } from "../cli.ts";
import { clearProgress, showProgress } from "../progress.ts";

export function rebuild(cli: Cli): void {
  cli
    .command("rebuild", {
      en: "derive the match list and the figures afresh from the log",
      zh: "根据日志重新生成对局列表和统计数据",
    })
    .action(() =>
      cli.withDatabase(async ({ db }) => {
        const club = cli.club === undefined ? undefined : await chooseClub(db, cli.club);
        const rebuilt = await rebuildMatches(db, games, club?.id, (done, total) => {
          showProgress(done, total, cli.words({ en: "Matches", zh: "对局" }));
        });
        await rebuildProjections(db, club?.id, (steps) => {
          const label = { en: "Points, moments, ratings and sums", zh: "积分、片段、评分和统计" };
          showProgress(steps, undefined, cli.words(label));
        });
        clearProgress();
        for (const { match, sequence } of rebuilt.damaged) {
          cli.note({
            en: `Match ${match} was left as it is: event ${sequence} is missing or has been altered.`,
            zh: `对局 ${match} 未重建：第 ${sequence} 个事件丢失或被改动过。`,
          });
          cli.markRefused();
        }
        cli.print(rebuilt, {
          en: `Matches rebuilt: ${rebuilt.matches}.`,
          zh: `已重建 ${rebuilt.matches} 场对局。`,
        });
      }),
    );
}
