import { existsSync } from "node:fs";
import type { Command } from "commander";
import {
  type Database,
  type FolderSharing,
  type Location,
  openDatabase,
} from "../../db/connection.ts";
import { refusal } from "../engine/refusal.ts";
import type { Language, Wording } from "../engine/wording.ts";
import { Rejection } from "../errors/rejection.ts";
import type { Encoding } from "../exchange/file/encodings.ts";
import { fileLimits } from "../exchange/limits.ts";
import { readMatchFile } from "../exchange/read.ts";
import type { RecordedMatch } from "../exchange/recorder.ts";
import { asRejection, noteEncoding } from "./match-files.ts";
import { readUpTo } from "./read-file.ts";

interface SharedOptions {
  readonly data: string;
  readonly club?: string;
  readonly json?: true;
  readonly encoding?: Encoding;
}

/** What every command has to hand: the shared options, the two outputs and the database. */
export class Cli {
  constructor(
    private readonly program: Command,
    readonly language: Language,
  ) {}

  /** Like `json`, known only once the call is parsed: read it in an action. */
  get club(): string | undefined {
    return this.program.opts<SharedOptions>().club;
  }

  get encoding(): Encoding | undefined {
    return this.program.opts<SharedOptions>().encoding;
  }

  get json(): boolean {
    return this.program.opts<SharedOptions>().json === true;
  }

  words(wording: Wording | string): string {
    return typeof wording === "string" ? wording : wording[this.language];
  }

  /** Adds a command, for its file to give arguments, options and an action. */
  command(name: string, description: Wording): Command {
    return this.program.command(name).description(this.words(description));
  }

  /** A result, on standard output: `value` as one line under `--json`, and otherwise the words. */
  print(value: object, wording: Wording | string): void {
    process.stdout.write(`${this.json ? JSON.stringify(value) : this.words(wording)}\n`);
  }

  /** Anything that is not a result, on standard error. */
  note(wording: Wording | string): void {
    process.stderr.write(`${this.words(wording)}\n`);
  }

  /** Goes on, but ends with exit code 1: some of the input was refused. */
  markRefused(): void {
    process.exitCode = 1;
  }

  /** Ends with exit code 2, for a fault in the call that its declaration cannot express. */
  wrongCall(wording: Wording): never {
    return this.program.error(this.words(wording), { code: "fupan.wrongCall" });
  }

  /** The match in a file, with `account` as its judge, or why it is refused. */
  async readMatch(file: string, account: string): Promise<RecordedMatch | Rejection> {
    try {
      const recorded = readMatchFile(
        await readUpTo(file, fileLimits.bytes),
        account,
        this.encoding,
      );
      noteEncoding(this, file, recorded.encoding);
      return recorded;
    } catch (error) {
      return asRejection(error);
    }
  }

  get location(): Location {
    const url = process.env.DATABASE_URL;
    return url ? { url } : { folder: this.program.opts<SharedOptions>().data };
  }

  private get missingFolder(): string | null {
    const { location } = this;
    return "folder" in location && !existsSync(location.folder) ? location.folder : null;
  }

  /** For a command whose success on a new, empty database would mislead. */
  requireDatabase(): void {
    const folder = this.missingFolder;
    if (folder === null) return;
    const en = `There is no database in ${folder}. Name its folder with --data, or set DATABASE_URL.`;
    const zh = `${folder} 里没有数据库。请用 --data 指定文件夹，或设置 DATABASE_URL。`;
    throw new Rejection("missing", refusal("no-such-database", en, zh));
  }

  async withDatabase<Result>(
    work: (database: Database) => Promise<Result>,
    sharing: FolderSharing = "client",
  ): Promise<Result> {
    const folder = this.missingFolder;
    if (folder !== null) {
      this.note({
        en: `Making a new, empty database in ${folder}.`,
        zh: `正在 ${folder} 新建一个空数据库。`,
      });
    }
    const database = await openDatabase({ ...this.location, sharing });
    try {
      return await work(database);
    } finally {
      await database.close();
    }
  }
}
