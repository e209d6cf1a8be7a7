import type { Db } from "../../../db/connection.ts";
import { analyzeTables } from "../../../db/planner.ts";
import { foldName } from "../../clubs/names.ts";
import { type Destination, isSeasonless } from "./destinations.ts";
import type { Intent } from "./intent.ts";
import { type Choices, type Plan, planImport } from "./plan.ts";
import type { TableReading } from "./read.ts";
import type { ReportedMatch, ReportedSeason, TableReport } from "./replies.ts";
import { carryOut, type Importer } from "./store.ts";

/** Each in its first spelling. */
function distinct(names: readonly (string | null)[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of new Set(names)) {
    if (name && !spellings.has(foldName(name))) spellings.set(foldName(name), name);
  }
  return [...spellings.values()];
}

function reportedMatch({
  fate,
  id,
  first,
  match,
  remarks,
  update,
  updating,
}: Intent): ReportedMatch {
  return {
    fate,
    id: id ?? null,
    row: first.row,
    label: match?.label ?? first.cells.label?.slice(0, 40) ?? null,
    playedOn: match?.playedOn ?? first.layout.days.get(first.cells.day ?? "") ?? null,
    game: match?.game.id ?? null,
    winner: match?.result.winner ?? null,
    remarks,
    update: update ? (updating ? "applied" : "offered") : null,
  };
}

async function reportedSeason(
  db: Db,
  destination: Destination,
  intents: readonly Intent[],
): Promise<ReportedSeason> {
  const { found, competition, name } = destination;
  const own = intents.filter((intent) => intent.destination === destination);
  const teams = db.selectFrom("teams").select("folded_name");
  const known = found ? await teams.where("season_id", "=", found.id).execute() : [];
  const named = distinct(own.flatMap(({ additions }) => additions.map(({ team }) => team)));
  const newTeams = named.filter((team) => !known.some((it) => it.folded_name === foldName(team)));
  return { id: found?.id ?? null, competition, name, isNew: !found, matches: own.length, newTeams };
}

function unknownRoles({ match }: Intent): string[] {
  if (!match) return [];
  const { roles, roleName } = match.game.results;
  return match.result.seats.flatMap(({ role }) => (roles.includes(role) ? [] : roleName(role).zh));
}

function destinationsOf({ intents }: Plan): Destination[] {
  return [...new Set(intents.flatMap(({ destination }) => destination ?? []))];
}

async function reportOf(db: Db, table: TableReading, plan: Plan): Promise<TableReport> {
  const { intents, players } = plan;
  const seated = intents.flatMap(({ additions }) => additions.map(({ player }) => player));
  const seasons = destinationsOf(plan).map((each) => reportedSeason(db, each, intents));
  return {
    matches: intents.map(reportedMatch),
    seasons: await Promise.all(seasons),
    seasonless: intents.some(({ match, held }) => match && isSeasonless(match) && !held?.placing),
    newPlayers: distinct(seated.filter((name) => !players.has(name ?? ""))),
    knownPlayers: new Set([...players.values()].map(({ id }) => id)).size,
    unknownRoles: distinct(intents.filter(({ fate }) => fate === "stored").flatMap(unknownRoles)),
    ignoredHeads: table.ignored,
    encoding: table.encoding,
  };
}

export async function previewTable(
  db: Db,
  clubId: string,
  table: TableReading,
  choices: Choices = {},
): Promise<TableReport> {
  return reportOf(db, table, await planImport(db, clubId, table, choices));
}

export async function importTable(
  importer: Importer,
  table: TableReading,
  choices: Choices = {},
): Promise<TableReport> {
  const { db } = importer.matches;
  const plan = await planImport(db, importer.clubId, table, choices);
  const report = await reportOf(db, table, plan);
  const { intents, seasonIds } = await carryOut(importer, plan);
  if (seasonIds.size > 0) await analyzeTables(db);
  const ids = destinationsOf(plan).map((destination) => seasonIds.get(destination));
  return {
    ...report,
    matches: intents.map(reportedMatch),
    seasons: report.seasons.map((each, index) => ({ ...each, id: ids[index] ?? each.id })),
  };
}
