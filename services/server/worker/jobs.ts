import type { Db } from "../../../db/connection.ts";
import type { Language } from "../../engine/wording.ts";
import { zipSite } from "../../exchange/site/zip.ts";
import {
  type MatchesWanted,
  matchesSpreadsheet,
} from "../../exchange/spreadsheets/export/matches.ts";
import { playersSpreadsheet } from "../../exchange/spreadsheets/export/players.ts";
import {
  type StandingsKind,
  standingsSpreadsheet,
} from "../../exchange/spreadsheets/export/standings.ts";
import {
  type Spreadsheet,
  type SpreadsheetFormat,
  writeSpreadsheet,
} from "../../exchange/spreadsheets/file/write.ts";
import {
  importSpreadsheet,
  previewSpreadsheet,
} from "../../exchange/spreadsheets/import/import.ts";
import type { ImportOptions } from "../../exchange/spreadsheets/import/plan.ts";
import { readSpreadsheet } from "../../exchange/spreadsheets/read/read.ts";
import { importUpload, type UploadedFile } from "../../exchange/upload.ts";
import { games } from "../../games/index.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import { Matches } from "../../matches/matches.ts";
import { demoClubOf } from "../../simulation/demo.ts";
import type { Filter } from "../../statistics/queries.ts";

interface Download {
  readonly format: SpreadsheetFormat;
  readonly language: Language;
}

export interface SpreadsheetFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

async function fileOf(sheet: Spreadsheet, { format }: Download): Promise<SpreadsheetFile> {
  return { name: sheet.name, bytes: await writeSpreadsheet(sheet, format) };
}

/** The remarks on a long table can fill tens of megabytes, so they are written here too. */
function jsonOf(report: object): Uint8Array {
  return Buffer.from(JSON.stringify(report));
}

type StandingsWanted = Parameters<typeof standingsOf>[3] & { readonly of: StandingsKind };

/** Work too long for the thread that serves live tables. Arguments and results are plain data. */
export const jobs = {
  importUpload,
  demoClubOf,
  zipSite,

  async previewSpreadsheet(
    db: Db,
    { clubId, bytes, encoding }: UploadedFile,
    options?: ImportOptions,
  ): Promise<Uint8Array> {
    const table = await readSpreadsheet(Buffer.from(bytes), encoding);
    return jsonOf(await previewSpreadsheet(db, clubId, table, options));
  },

  async importSpreadsheet(
    db: Db,
    { clubId, accountId, bytes, encoding }: UploadedFile,
    options?: ImportOptions,
  ): Promise<Uint8Array> {
    const importer = { matches: new Matches(db, games), clubId, accountId };
    const table = await readSpreadsheet(Buffer.from(bytes), encoding);
    return jsonOf(await importSpreadsheet(importer, table, options));
  },

  async exportMatches(
    db: Db,
    clubId: string,
    wanted: MatchesWanted & Download,
  ): Promise<SpreadsheetFile> {
    return fileOf(await matchesSpreadsheet(db, clubId, wanted, wanted.language), wanted);
  },

  async exportPlayers(
    db: Db,
    clubId: string,
    filter: Filter,
    as: Download,
  ): Promise<SpreadsheetFile> {
    return fileOf(await playersSpreadsheet(db, clubId, filter, as.language), as);
  },

  async exportStandings(
    db: Db,
    clubId: string,
    seasonId: string,
    wanted: StandingsWanted & Download,
  ): Promise<SpreadsheetFile> {
    const standings = await standingsOf(db, clubId, seasonId, wanted);
    const { season, stage, group } = standings;
    const sheet = standingsSpreadsheet(standings, wanted.of, wanted.language);
    const about = [season, stage, group].flatMap((part) => part?.name ?? []);
    return { ...(await fileOf(sheet, wanted)), name: [...about, sheet.name].join(" ") };
  },
};

export type Jobs = typeof jobs;
