import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../../../db/connection.ts";
import { codeOf } from "../../../db/errors.ts";
import { chooseClub } from "../../clubs/choose-club.ts";
import { games } from "../../games/registry.ts";
import { clubMatches, countRunning } from "../../matches/export.ts";
import { fileOf, type MatchFile } from "../../records/export.ts";
import { fault } from "../../records/fault.ts";
import type { Cli } from "../cli.ts";

function refuseFolder(folder: string): (error: unknown) => never {
  return (error) => {
    const code = codeOf(error);
    if (!code) throw error;
    const en = `Cannot write in the folder ${folder} (${code}).`;
    throw fault(undefined, "bad-folder", en, `无法写入文件夹 ${folder}（${code}）。`);
  };
}

/** By way of another name, so that a full disk cannot cut an earlier export's file short. */
async function save(folder: string, { name, text }: MatchFile): Promise<void> {
  const draft = join(folder, `.${name}.part`);
  await writeFile(draft, text);
  await rename(draft, join(folder, name));
}

async function exportClub(cli: Cli, db: Db, folder: string): Promise<void> {
  const club = await chooseClub(db, cli.club);
  await mkdir(folder, { recursive: true }).catch(refuseFolder(folder));
  let exported = 0;
  for await (const match of clubMatches(db, games, club.id)) {
    await save(folder, fileOf(match)).catch(refuseFolder(folder));
    exported++;
  }
  const unfinished = await countRunning(db, club.id);
  const en = unfinished > 0 ? ` Left out as not over: ${unfinished}.` : "";
  const zh = unfinished > 0 ? `另有 ${unfinished} 局尚未结束，没有导出。` : "";
  cli.print(
    { exported, unfinished, folder },
    {
      en: `${exported} exported to ${folder}.${en}`,
      zh: `已导出 ${exported} 局到 ${folder}。${zh}`,
    },
  );
}

export function exportCommand(cli: Cli): void {
  cli
    .command("export", {
      en: "write each finished match as a sheet",
      zh: "把每一局已结束的对局导出为记录单",
    })
    .requiredOption(
      "--out <folder>",
      cli.words({ en: "where to write them", zh: "导出到的文件夹" }),
    )
    .action(({ out }: { out: string }) => cli.withDatabase(({ db }) => exportClub(cli, db, out)));
}
