import type { Db } from "../../../db/connection.ts";
import type { Language } from "../../engine/wording.ts";
import { type MatchesWanted, matchesSheet } from "../../exchange/spreadsheets/exports/matches.ts";
import { playersSheet } from "../../exchange/spreadsheets/exports/players.ts";
import { type Ranked, standingsSheet } from "../../exchange/spreadsheets/exports/standings.ts";
import {
  type Sheet,
  type TableFormat,
  writeTable,
} from "../../exchange/spreadsheets/file/write.ts";
import { importTable, previewTable } from "../../exchange/spreadsheets/import.ts";
import type { Choices } from "../../exchange/spreadsheets/plan.ts";
import { readTable } from "../../exchange/spreadsheets/read.ts";
import { importUpload, type Upload } from "../../exchange/upload.ts";
import { games } from "../../games/index.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import { Matches } from "../../matches/matches.ts";
import { demoClubOf } from "../../simulation/demo.ts";
import type { Filter } from "../../statistics/replies.ts";

interface Download {
  readonly format: TableFormat;
  readonly language: Language;
}

export interface TableFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

async function fileOf(sheet: Sheet, { format }: Download): Promise<TableFile> {
  return { name: sheet.name, bytes: await writeTable(sheet, format) };
}

/** The remarks on a long table can fill tens of megabytes, so they are written here too. */
function jsonOf(report: object): Uint8Array {
  return Buffer.from(JSON.stringify(report));
}

type StandingsWanted = Parameters<typeof standingsOf>[3] & { readonly of: Ranked };

/** Work too long for the thread that serves live tables. Arguments and results are plain data. */
export const jobs = {
  importUpload,
  demoClubOf,

  async previewTable(
    db: Db,
    { clubId, bytes, encoding }: Upload,
    choices?: Choices,
  ): Promise<Uint8Array> {
    return jsonOf(
      await previewTable(db, clubId, await readTable(Buffer.from(bytes), encoding), choices),
    );
  },

  async importTable(
    db: Db,
    { clubId, accountId, bytes, encoding }: Upload,
    choices?: Choices,
  ): Promise<Uint8Array> {
    const importer = { matches: new Matches(db, games), clubId, accountId };
    return jsonOf(
      await importTable(importer, await readTable(Buffer.from(bytes), encoding), choices),
    );
  },

  async exportMatches(
    db: Db,
    clubId: string,
    wanted: MatchesWanted,
    as: Download,
  ): Promise<TableFile> {
    return fileOf(await matchesSheet(db, clubId, wanted, as.language), as);
  },

  async exportPlayers(db: Db, clubId: string, filter: Filter, as: Download): Promise<TableFile> {
    return fileOf(await playersSheet(db, clubId, filter, as.language), as);
  },

  async exportStandings(
    db: Db,
    clubId: string,
    seasonId: string,
    wanted: StandingsWanted & Download,
  ): Promise<TableFile> {
    const standings = await standingsOf(db, clubId, seasonId, wanted);
    const { season, stage, group } = standings;
    const sheet = standingsSheet(standings, wanted.of, wanted.language);
    const about = [season, stage, group].flatMap((part) => part?.name ?? []);
    return { ...(await fileOf(sheet, wanted)), name: [...about, sheet.name].join(" ") };
  },
};

export type Jobs = typeof jobs;
