import { refusal } from "../../engine/refusal.ts";
import { Rejection, rejection } from "../../errors/rejection.ts";
import { siteLimits } from "./limits.ts";

export const viewerNotBuilt = rejection(
  "unavailable",
  "viewer-not-built",
  "The site's pages have not been built. Run npm run build.",
  "网站页面还没有构建。请先运行 npm run build。",
);

export const siteTooLarge = rejection(
  "too-large",
  "site-too-large",
  `A site holds at most ${siteLimits.matches} matches and ${siteLimits.days} match days.`,
  `一个网站最多收录 ${siteLimits.matches} 局、${siteLimits.days} 个比赛日。`,
);

export const tooLargeForZip = rejection(
  "too-large",
  "zip-too-large",
  `A download holds at most ${siteLimits.zipMatches} matches and ${siteLimits.zipBytes / 2 ** 20} MB. Publish this season with fupan publish.`,
  `下载最多 ${siteLimits.zipMatches} 局、${siteLimits.zipBytes / 2 ** 20} MB。这个赛季请用 fupan publish 命令发布。`,
);

export function notOurs(path: string): Rejection {
  const en = `${path} is not from fupan publish, and would be replaced. Move it, or choose another folder.`;
  const zh = `${path} 不是 fupan publish 写的，发布会覆盖它。请把它移走，或换一个文件夹。`;
  return new Rejection("conflict", refusal("not-a-site", en, zh));
}

export function cannotWrite(folder: string, cause: string): Rejection {
  const en = `Cannot write the site in ${folder} (${cause}). What was there is as it was.`;
  const zh = `无法把网站写入 ${folder}（${cause}）。原有内容没有改动。`;
  return new Rejection("invalid", refusal("cannot-write", en, zh));
}
