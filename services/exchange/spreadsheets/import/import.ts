import type { Db } from "../../../../db/connection.ts";
import { analyzeTables } from "../../../../db/planner.ts";
import { foldName } from "../../../clubs/names.ts";
import type { ParsedSpreadsheet } from "../read/read.ts";
import type { ReportedMatch, ReportedSeason, SpreadsheetReport } from "../replies.ts";
import type { MatchPlan } from "./match-plan.ts";
import { type ImportOptions, type ImportPlan, planImport } from "./plan.ts";
import { carryOut, type Importer } from "./store.ts";
import { isSeasonless, type TargetSeason } from "./target-seasons.ts";

/** Each in its first spelling. */
function distinct(names: readonly (string | null)[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of new Set(names)) {
    if (name && !spellings.has(foldName(name))) spellings.set(foldName(name), name);
  }
  return [...spellings.values()];
}

function reportedMatch(matchPlan: MatchPlan): ReportedMatch {
  const { fate, id, first, match, remarks, update, updating } = matchPlan;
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
  target: TargetSeason,
  matchPlans: readonly MatchPlan[],
): Promise<ReportedSeason> {
  const { found, competition, name } = target;
  const own = matchPlans.filter((matchPlan) => matchPlan.target === target);
  const teams = db.selectFrom("teams").select("folded_name");
  const known = found ? await teams.where("season_id", "=", found.id).execute() : [];
  const named = distinct(own.flatMap(({ additions }) => additions.map(({ team }) => team)));
  const newTeams = named.filter((team) => !known.some((it) => it.folded_name === foldName(team)));
  return { id: found?.id ?? null, competition, name, isNew: !found, matches: own.length, newTeams };
}

function unknownRoles({ match }: MatchPlan): string[] {
  if (!match) return [];
  const { roles, roleName } = match.game.results;
  return match.result.seats.flatMap(({ role }) => (roles.includes(role) ? [] : roleName(role).zh));
}

function targetsOf({ matchPlans }: ImportPlan): TargetSeason[] {
  return [...new Set(matchPlans.flatMap(({ target }) => target ?? []))];
}

async function reportOf(
  db: Db,
  table: ParsedSpreadsheet,
  plan: ImportPlan,
): Promise<SpreadsheetReport> {
  const { matchPlans, players } = plan;
  const seated = matchPlans.flatMap(({ additions }) => additions.map(({ player }) => player));
  const seasons = targetsOf(plan).map((each) => reportedSeason(db, each, matchPlans));
  return {
    matches: matchPlans.map(reportedMatch),
    seasons: await Promise.all(seasons),
    seasonless: matchPlans.some(
      ({ match, existing }) => match && isSeasonless(match) && !existing?.placing,
    ),
    newPlayers: distinct(seated.filter((name) => !players.has(name ?? ""))),
    knownPlayers: new Set([...players.values()].map(({ id }) => id)).size,
    unknownRoles: distinct(
      matchPlans.filter(({ fate }) => fate === "stored").flatMap(unknownRoles),
    ),
    ignoredHeads: table.ignored,
    encoding: table.encoding,
  };
}

export async function previewSpreadsheet(
  db: Db,
  clubId: string,
  table: ParsedSpreadsheet,
  options: ImportOptions = {},
): Promise<SpreadsheetReport> {
  return reportOf(db, table, await planImport(db, clubId, table, options));
}

export async function importSpreadsheet(
  importer: Importer,
  table: ParsedSpreadsheet,
  options: ImportOptions = {},
): Promise<SpreadsheetReport> {
  const { db } = importer.matches;
  const plan = await planImport(db, importer.clubId, table, options);
  const report = await reportOf(db, table, plan);
  const { matchPlans, seasonIds } = await carryOut(importer, plan);
  if (seasonIds.size > 0) await analyzeTables(db);
  const ids = targetsOf(plan).map((target) => seasonIds.get(target));
  return {
    ...report,
    matches: matchPlans.map(reportedMatch),
    seasons: report.seasons.map((each, index) => ({ ...each, id: ids[index] ?? each.id })),
  };
}
