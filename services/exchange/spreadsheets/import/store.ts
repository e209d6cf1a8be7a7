import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { startLogs } from "../../../../db/log/write.ts";
import { retrying } from "../../../../db/retry.ts";
import { findOrCreatePlayers } from "../../../clubs/players/players.ts";
import type { Seating } from "../../../engine/history/events.ts";
import { givenResultOf } from "../../../engine/history/result-only.ts";
import { type Placings, placeMatches, placingOf } from "../../../league/seasons/placing.ts";
import { idsByFingerprint } from "../../../matches/bulk-store.ts";
import type { Matches } from "../../../matches/matches.ts";
import { logOf, type MatchDraft } from "../../../matches/rows.ts";
import { MatchRecorder } from "../../recorder.ts";
import type { ExistingMatch } from "../existing-matches.ts";
import { type SpreadsheetMatch, titleOf } from "../read/match.ts";
import { correctMatch, nameSeats, voidMatch } from "./correct.ts";
import type { MatchPlan } from "./match-plan.ts";
import { inOrderOfPlay, reorder } from "./order.ts";
import { removeOrphans } from "./orphans.ts";
import type { PlayerIds } from "./pairing.ts";
import type { ImportPlan } from "./plan.ts";
import { type PreparedSeason, prepareSeason } from "./prepare-season.ts";
import type { TargetSeason } from "./target-seasons.ts";

export interface Importer {
  readonly matches: Matches;
  readonly clubId: string;
  readonly accountId: string;
}

/** Too few to keep a live match waiting long. */
const matchesPerStatement = 50;

function seatingsOf({ additions }: MatchPlan, idOf: PlayerIds): Seating[] {
  return additions.flatMap(({ seat, player }) => {
    const id = idOf(player);
    return id ? [{ seat, player: id }] : [];
  });
}

function draftOf(
  { clubId, accountId }: Importer,
  match: SpreadsheetMatch,
  players: Seating[],
): MatchDraft {
  const { game, fingerprint, playedOn } = match;
  const about = { title: titleOf(match), playedOn, kind: "official", players } as const;
  const recorder = new MatchRecorder(game, accountId);
  recorder.play({ type: "open-result", result: givenResultOf(match.result), ...about });
  return { ...recorder.recorded(), id: randomUUID(), clubId, fingerprint };
}

function placingsOf(
  by: string,
  season: PreparedSeason,
  ids: ReadonlyMap<MatchPlan, string>,
): Placings {
  const matches = [...ids].map(([matchPlan, id]) => season.placingOf(matchPlan, id));
  return { seasonId: season.id, by, matches };
}

/** One statement stores the matches together with their points. */
async function storeNew(
  importer: Importer,
  batch: readonly MatchPlan[],
  season: PreparedSeason | undefined,
  idOf: PlayerIds,
): Promise<[MatchPlan, MatchPlan][]> {
  const { db } = importer.matches;
  const drafts = batch.flatMap((matchPlan) => {
    const { match, fate } = matchPlan;
    if (!match || fate !== "stored") return [];
    return [{ matchPlan, ...draftOf(importer, match, seatingsOf(matchPlan, idOf)) }];
  });
  if (drafts.length === 0) return [];
  const ownIds = new Map(drafts.map(({ matchPlan, id }) => [matchPlan, id]));
  const placings = season && placingsOf(importer.accountId, season, ownIds);
  const placing = placings && placingOf(placings, sql`select id from accepted`);
  const logs = drafts.map(logOf);
  await retrying(() => startLogs(db, logs, undefined, placing));
  // Another import of the same table may have been first.
  const ids = await idsByFingerprint(db, importer.clubId, drafts);
  return drafts.map(({ matchPlan, id, fingerprint }) => {
    const stored = ids.get(fingerprint);
    return [matchPlan, { ...matchPlan, id: stored, fate: stored === id ? "stored" : "skipped" }];
  });
}

async function update(importer: Importer, matchPlan: MatchPlan, idOf: PlayerIds): Promise<void> {
  const { match, update, updating } = matchPlan;
  if (!match || !update || !updating) return;
  for (const existing of update.voided) await voidMatch(importer, existing);
  if (update.corrected) await correctMatch(importer, match, update.corrected, idOf);
}

/** The club's matches that this changes, as they were. */
function changedBy({ existing, update, updating }: MatchPlan): ExistingMatch[] {
  return [...(existing ? [existing] : []), ...(update && updating ? update.voided : [])];
}

async function addToExisting(
  importer: Importer,
  batch: readonly MatchPlan[],
  season: PreparedSeason,
  idOf: PlayerIds,
): Promise<void> {
  const ids = new Map(batch.flatMap((it) => (it.fate === "scored" && it.id ? [[it, it.id]] : [])));
  if (ids.size === 0) return;
  for (const [matchPlan, id] of ids) await nameSeats(importer, id, seatingsOf(matchPlan, idOf));
  const placings = placingsOf(importer.accountId, season, ids);
  await retrying(() => placeMatches(importer.matches.db, placings));
}

/** Gives each plan as it came out, and each season's id. If it is cut short, the same table finishes it. */
export async function carryOut(
  importer: Importer,
  plan: ImportPlan,
): Promise<{ matchPlans: MatchPlan[]; seasonIds: Map<TargetSeason, string> }> {
  const { matches, clubId } = importer;
  const { db } = matches;
  const work = inOrderOfPlay(
    plan.matchPlans.filter(({ fate }) => fate === "stored" || fate === "scored"),
  );
  const names = work.flatMap(({ additions }) => additions.flatMap(({ player }) => player ?? []));
  const players = await retrying(() => findOrCreatePlayers(db, clubId, names));
  const idOf: PlayerIds = (name) => (players.get(name ?? "") ?? plan.players.get(name ?? ""))?.id;

  for (const matchPlan of work) await update(importer, matchPlan, idOf);

  const done = new Map<MatchPlan, MatchPlan>();
  const seasonIds = new Map<TargetSeason, string>();
  const seasons: PreparedSeason[] = [];
  for (const target of new Set(work.map((matchPlan) => matchPlan.target))) {
    const own = work.filter((matchPlan) => matchPlan.target === target);
    const season = target && (await retrying(() => prepareSeason(db, clubId, target, own, idOf)));
    if (target && season) seasonIds.set(target, season.id);
    if (season) seasons.push(season);
    for (let start = 0; start < own.length; start += matchesPerStatement) {
      const batch = own.slice(start, start + matchesPerStatement);
      for (const [matchPlan, stored] of await storeNew(importer, batch, season, idOf))
        done.set(matchPlan, stored);
      if (season) await addToExisting(importer, batch, season, idOf);
    }
  }

  const changed = work.flatMap(changedBy);
  await removeOrphans(db, changed);
  if (changed.length > 0) for (const season of seasons) await season.signNewcomers();
  const matchPlans = plan.matchPlans.map((matchPlan) => done.get(matchPlan) ?? matchPlan);
  const isInPart = work.length > 0 && matchPlans.some(({ existing }) => existing);
  if (isInPart) await reorder(db, matchPlans);
  return { matchPlans, seasonIds };
}
