import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { makeSecret } from "../../clubs/secrets.ts";
import { isEnded } from "../../engine/history/status.ts";
import type { Match } from "../../matches/match.ts";
import type { Matches } from "../../matches/matches.ts";
import { notTheJudge } from "../../matches/refusals.ts";
import { isJudge, type Sender } from "../../matches/rights.ts";
import { playsIn } from "./maker.ts";
import { matchesAt, type Place, placeOfMatch } from "./place.ts";
import { makerPlays, noSuchBroadcast, nothingToShow } from "./refusals.ts";
import type { BroadcastStatus } from "./replies.ts";
import { findBroadcast, isAt } from "./store.ts";

/** `matchId` is the match whose switch is asked about. */
export async function statusAt(
  matches: Matches,
  place: Place,
  { account }: Sender,
  matchId?: string,
): Promise<BroadcastStatus> {
  const found = await findBroadcast(matches, isAt(place));
  if (!found) return { table: place.table, broadcast: null };
  const { id, maker, delay } = found;
  const key = maker.id === account.id ? found.key : null;
  const withRoles = found.withRoles.includes(matchId ?? found.matches.at(-1)?.id ?? "");
  return { table: place.table, broadcast: { id, maker, delay, key, withRoles } };
}

/**
 * Makes the sender's own, in place of anyone else's, or changes its delay. A judge agreed to one
 * maker and one delay, so another maker, or a shorter delay, switches the roles off.
 */
export async function setBroadcast(
  matches: Matches,
  place: Place,
  { account }: Sender,
  delay: number,
): Promise<void> {
  const { db } = matches;
  const standing = await findBroadcast(matches, isAt(place));
  if (standing?.maker.id === account.id) {
    await sql`
      update broadcasts
      set delay = ${delay}, with_roles = case when delay <= ${delay} then with_roles else '{}' end
      where id = ${standing.id}`.execute(db);
    return;
  }
  const all = await matchesAt(matches, place);
  const running = all.filter((match) => !isEnded(match));
  if (place.matchId && running.length === 0) throw nothingToShow();
  if (await playsIn(db, account.id, running, new Date().toISOString())) throw makerPlays();
  const passed = all.filter(isEnded).map(({ id }) => id);
  const unique = sql.raw(place.matchId ? "match_id" : "day_id, table_number");
  await sql`
    insert into broadcasts (id, club_id, maker_id, key, delay, day_id, table_number, match_id, passed)
    values (${randomUUID()}, ${place.clubId}, ${account.id}, ${makeSecret().secret}, ${delay},
      ${place.dayId}, ${place.table}, ${place.matchId}, ${passed}::uuid[])
    on conflict (${unique}) do update
    set (id, maker_id, key, delay, passed, with_roles, standings, created_at) = (excluded.id,
      excluded.maker_id, excluded.key, excluded.delay, excluded.passed, '{}', null, clock_timestamp())
  `.execute(db);
}

export async function endBroadcast({ db }: Matches, place: Place): Promise<void> {
  await sql`delete from broadcasts where ${isAt(place)}`.execute(db);
}

/** `broadcast` is the id of the one that the judge was told of, which may have been replaced. */
export async function switchRoles(
  matches: Matches,
  match: Match,
  sender: Sender,
  { broadcast, on }: { readonly broadcast: string; readonly on: boolean },
): Promise<void> {
  if (!isJudge(match, sender)) throw notTheJudge();
  const found = await findBroadcast(matches, isAt(await placeOfMatch(matches.db, match)));
  if (found?.id !== broadcast) throw noSuchBroadcast();
  await sql`
    update broadcasts
    set with_roles = array_remove(with_roles, ${match.id}::uuid) || ${on ? [match.id] : []}::uuid[]
    where id = ${broadcast}`.execute(matches.db);
}
