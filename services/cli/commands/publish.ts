import { resolve } from "node:path";
import type { Db } from "../../../db/connection.ts";
import { chooseClub } from "../../clubs/choose-club.ts";
import type { Wording } from "../../engine/wording.ts";
import { rejection } from "../../errors/rejection.ts";
import { siteFiles } from "../../exchange/site/files.ts";
import { writeSite } from "../../exchange/site/folder.ts";
import { planSite, summaryOf } from "../../exchange/site/plan.ts";
import type { SiteSummary } from "../../exchange/site/replies.ts";
import { listSeasons } from "../../league/seasons/read.ts";
import { parser } from "../arguments.ts";
import { aboutSeasonOption, chooseSeason, fullName, noSeasonYet } from "../choose-season.ts";
import type { Cli } from "../cli.ts";
import { clearProgress, showProgress } from "../progress.ts";

interface Options {
  readonly out: string;
  readonly season?: string;
  readonly faces?: true;
  readonly dryRun?: true;
}

const noSeason = rejection("missing", "no-season-yet", noSeasonYet.en, noSeasonYet.zh);

function whatIsPublic(season: string, summary: SiteSummary, withFaces: boolean): Wording {
  const { matches, drafts, players, teams, days, faces, crests } = summary;
  const en = [
    `Anyone with the site's address can read this of ${season}:`,
    `  finished matches, with every role, move, speech and point: ${matches} (unconfirmed: ${drafts})`,
    `  players, by name, with their results: ${players}`,
    `  teams, with their rosters: ${teams} (uploaded crests: ${crests})`,
    `  match days, with their times and places: ${days}`,
    `  uploaded faces: ${withFaces ? faces : `0 (--faces adds ${faces})`}`,
    "Left out: accounts and judges, keys, notes and reasons, undone steps, private talk, comments and studies.",
  ];
  const zh = [
    `知道网址的人都能看到“${season}”的这些内容：`,
    `  ${matches} 局已结束的对局（${drafts} 局待确认），含全部身份、行动、发言和得分`,
    `  ${players} 名选手的名字和战绩`,
    `  ${teams} 支战队及其名单（含 ${crests} 个上传的队徽）`,
    `  ${days} 个比赛日的时间和地点`,
    withFaces ? `  ${faces} 张上传的头像` : `  不含上传的头像（加 --faces 可带上 ${faces} 张）`,
    "不会公开：账号和法官、密钥、备注和理由、撤销的步骤、私聊、点评和研讨。",
  ];
  return { en: en.join("\n"), zh: zh.join("\n") };
}

async function run(cli: Cli, db: Db, options: Options): Promise<void> {
  const club = await chooseClub(db, cli.club);
  const season = chooseSeason(await listSeasons(db, club.id), options.season);
  if (!season) throw noSeason();
  const plan = await planSite(db, club, season.id);
  const [summary, withFaces] = [summaryOf(plan), options.faces === true];
  const told = { season: fullName(season), ...summary, faces: withFaces ? summary.faces : 0 };
  const about = whatIsPublic(told.season, summary, withFaces);
  if (options.dryRun) return cli.print(told, about);
  cli.note(about);
  const out = resolve(options.out);
  const files = siteFiles(db, plan, { withFaces, onProgress: showProgress });
  const written = await writeSite(out, files).finally(clearProgress);
  const size = `${(written.bytes / 2 ** 20).toFixed(1)} MB`;
  cli.print(
    { out, ...told, ...written },
    {
      en: `Wrote ${written.files} files (${size}) to ${out}. Upload index.html and the fupan folder to any file host, in place of the old ones.`,
      zh: `已把 ${written.files} 个文件（${size}）写入 ${out}。请把 index.html 和 fupan 文件夹上传到任意网站托管服务，替换掉旧的。`,
    },
  );
}

export function publish(cli: Cli): void {
  const rule = { en: "It must name a folder.", zh: "应为文件夹的路径。" };
  cli
    .command("publish", {
      en: "write a season as a site for any file host",
      zh: "把一个赛季导出为静态网站",
    })
    .requiredOption(
      "--out <folder>",
      cli.words({ en: "where to write it", zh: "写入的文件夹" }),
      parser(cli, rule, (given) => given || null),
    )
    .option("--season <name>", cli.words(aboutSeasonOption))
    .option("--faces", cli.words({ en: "include uploaded faces", zh: "带上选手上传的头像" }))
    .option(
      "--dry-run",
      cli.words({ en: "only say what would become public", zh: "只列出将公开的内容，不写文件" }),
    )
    .action((options: Options) => {
      cli.requireDatabase();
      return cli.withDatabase(({ db }) => run(cli, db, options));
    });
}
