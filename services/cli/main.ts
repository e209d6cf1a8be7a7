#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { codeOf } from "../../db/errors.ts";
import { type Language, languages } from "../engine/wording.ts";
import { encodings } from "../exchange/file/encodings.ts";
import { games } from "../games/index.ts";
import { speakChinese } from "./chinese.ts";
import { Cli } from "./cli.ts";
import { commands } from "./commands/index.ts";
import { reportFailure } from "./failure.ts";

/** Found ahead of parsing, because the help and the parser's complaints are in it too. */
function languageOf(call: readonly string[], env: NodeJS.ProcessEnv): Language {
  const joined = call.join(" ");
  const asked = languages.find((language) => {
    return new RegExp(`(^| )--lang[ =]${language}( |$)`).test(joined);
  });
  if (asked) return asked;
  const locale =
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.startsWith("zh") ? "zh" : "en";
}

const { version } = createRequire(import.meta.url)("fupan/package.json") as { version: string };
const program = new Command("fupan");
const cli = new Cli(program, languageOf(process.argv.slice(2), process.env));
const say = (en: string, zh: string): string => cli.words({ en, zh });
const names = games.map(({ statistics }) => cli.words(statistics.words.game));

program
  .description(
    say(
      `Play, record, replay and count ${new Intl.ListFormat("en").format(names)}.`,
      `${names.join("、")}的对局、记录、复盘和统计。`,
    ),
  )
  .option(
    "--data <folder>",
    say(
      "where the embedded database is kept, unless DATABASE_URL is set",
      "内置数据库所在的文件夹（设置了 DATABASE_URL 时不用）",
    ),
    process.env.FUPAN_DATA || "fupan-data",
  )
  .option("--club <slug>", say("which club, if there are several", "有多个俱乐部时，指定其中一个"))
  .option("--json", say("print JSON lines and nothing else", "只输出 JSON，每行一条"))
  .addOption(new Option("--lang <language>", say("language", "语言")).choices(languages))
  .addOption(
    new Option(
      "--encoding <name>",
      say("for files that are not Unicode", "非 Unicode 文件的编码"),
    ).choices(encodings),
  )
  .version(version, "-V, --version", say("print the version", "显示版本号"))
  .helpOption("-h, --help", say("show this help", "显示帮助"))
  .helpCommand(false)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();
if (cli.language === "zh") speakChinese(program);
for (const add of commands) add(cli);

// A reader such as `head` may leave early. The work goes on, and closes its database.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
});
// A log on a full disk is no reason to stop serving.
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(cli, error);
}
