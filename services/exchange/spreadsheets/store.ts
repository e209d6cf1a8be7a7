import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { startLogs } from "../../../db/log/write.ts";
import { retrying } from "../../../db/retry.ts";
import { findOrCreatePlayers } from "../../clubs/players/players.ts";
import type { Seating } from "../../engine/history/events.ts";
import { givenResultOf } from "../../engine/history/result-only.ts";
import { type Placings, placeMatches, placingOf } from "../../league/seasons/placing.ts";
import { idsByFingerprint } from "../../matches/bulk-store.ts";
import type { Matches } from "../../matches/matches.ts";
import { logOf, type MatchDraft } from "../../matches/rows.ts";
import { Recorder } from "../recorder.ts";
import { correctMatch, nameSeats, voidMatch } from "./correct.ts";
import type { Destination } from "./destinations.ts";
import type { HeldMatch } from "./held.ts";
import type { Intent } from "./intent.ts";
import { removeLeftovers } from "./leftovers.ts";
import { type TableMatch, titleOf } from "./match.ts";
import { inOrderOfPlay, reorder } from "./order.ts";
import type { PlayerIds } from "./pairing.ts";
import type { Plan } from "./plan.ts";
import { type ReadySeason, readySeason } from "./seasons.ts";

export interface Importer {
  readonly matches: Matches;
  readonly clubId: string;
  readonly accountId: string;
}

/** Too few to keep a live match waiting long. */
const matchesPerStatement = 50;

function seatingsOf({ additions }: Intent, idOf: PlayerIds): Seating[] {
  return additions.flatMap(({ seat, player }) => {
    const id = idOf(player);
    return id ? [{ seat, player: id }] : [];
  });
}

function draftOf(
  { clubId, accountId }: Importer,
  match: TableMatch,
  players: Seating[],
): MatchDraft {
  const { game, fingerprint, playedOn } = match;
  const about = { title: titleOf(match), playedOn, kind: "official", players } as const;
  const recorder = new Recorder(game, accountId);
  recorder.play({ type: "open-result", result: givenResultOf(match.result), ...about });
  return { ...recorder.reading(), id: randomUUID(), clubId, fingerprint };
}

function placingsOf(by: string, season: ReadySeason, ids: ReadonlyMap<Intent, string>): Placings {
  const matches = [...ids].map(([intent, id]) => season.placingOf(intent, id));
  return { seasonId: season.id, by, matches };
}

/** One statement stores the matches together with their points. */
async function storeNew(
  importer: Importer,
  batch: readonly Intent[],
  season: ReadySeason | undefined,
  idOf: PlayerIds,
): Promise<[Intent, Intent][]> {
  const { db } = importer.matches;
  const drafts = batch.flatMap((intent) => {
    const { match, fate } = intent;
    if (!match || fate !== "stored") return [];
    return [{ intent, ...draftOf(importer, match, seatingsOf(intent, idOf)) }];
  });
  if (drafts.length === 0) return [];
  const ownIds = new Map(drafts.map(({ intent, id }) => [intent, id]));
  const placings = season && placingsOf(importer.accountId, season, ownIds);
  const placing = placings && placingOf(placings, sql`select id from accepted`);
  const logs = drafts.map(logOf);
  await retrying(() => startLogs(db, logs, undefined, placing));
  // Another import of the same table may have been first.
  const ids = await idsByFingerprint(db, importer.clubId, drafts);
  return drafts.map(({ intent, id, fingerprint }) => {
    const stored = ids.get(fingerprint);
    return [intent, { ...intent, id: stored, fate: stored === id ? "stored" : "skipped" }];
  });
}

async function update(importer: Importer, intent: Intent, idOf: PlayerIds): Promise<void> {
  const { match, update, updating } = intent;
  if (!match || !update || !updating) return;
  for (const held of update.voided) await voidMatch(importer, held);
  if (update.corrected) await correctMatch(importer, match, update.corrected, idOf);
}

/** The club's matches that this changes, as they were. */
function changedBy({ held, update, updating }: Intent): HeldMatch[] {
  return [...(held ? [held] : []), ...(update && updating ? update.voided : [])];
}

async function addToHeld(
  importer: Importer,
  batch: readonly Intent[],
  season: ReadySeason,
  idOf: PlayerIds,
): Promise<void> {
  const ids = new Map(batch.flatMap((it) => (it.fate === "scored" && it.id ? [[it, it.id]] : [])));
  if (ids.size === 0) return;
  for (const [intent, id] of ids) await nameSeats(importer, id, seatingsOf(intent, idOf));
  const placings = placingsOf(importer.accountId, season, ids);
  await retrying(() => placeMatches(importer.matches.db, placings));
}

/** Gives each intent as it came out, and each season's id. If it is cut short, the same table finishes it. */
export async function carryOut(
  importer: Importer,
  plan: Plan,
): Promise<{ intents: Intent[]; seasonIds: Map<Destination, string> }> {
  const { matches, clubId } = importer;
  const { db } = matches;
  const work = inOrderOfPlay(
    plan.intents.filter(({ fate }) => fate === "stored" || fate === "scored"),
  );
  const names = work.flatMap(({ additions }) => additions.flatMap(({ player }) => player ?? []));
  const players = await retrying(() => findOrCreatePlayers(db, clubId, names));
  const idOf: PlayerIds = (name) => (players.get(name ?? "") ?? plan.players.get(name ?? ""))?.id;

  for (const intent of work) await update(importer, intent, idOf);

  const done = new Map<Intent, Intent>();
  const seasonIds = new Map<Destination, string>();
  const seasons: ReadySeason[] = [];
  for (const destination of new Set(work.map((intent) => intent.destination))) {
    const own = work.filter((intent) => intent.destination === destination);
    const season =
      destination && (await retrying(() => readySeason(db, clubId, destination, own, idOf)));
    if (destination && season) seasonIds.set(destination, season.id);
    if (season) seasons.push(season);
    for (let start = 0; start < own.length; start += matchesPerStatement) {
      const batch = own.slice(start, start + matchesPerStatement);
      for (const [intent, stored] of await storeNew(importer, batch, season, idOf))
        done.set(intent, stored);
      if (season) await addToHeld(importer, batch, season, idOf);
    }
  }

  const changed = work.flatMap(changedBy);
  await removeLeftovers(db, changed);
  if (changed.length > 0) for (const season of seasons) await season.signNewcomers();
  const intents = plan.intents.map((intent) => done.get(intent) ?? intent);
  const isInPart = work.length > 0 && intents.some(({ held }) => held);
  if (isInPart)
    await reorder(
      db,
      intents.filter(({ id }) => id),
    );
  return { intents, seasonIds };
}
