import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { type ClubRole, isAtLeast } from "../clubs/club.ts";
import type { Typed } from "../engine/contract.ts";
import { isRecordCommand, type Seating } from "../engine/history/events.ts";
import { reseated } from "../engine/history/record.ts";
import { isEnded } from "../engine/history/status.ts";
import type { Rejection } from "../errors/rejection.ts";
import type { Match } from "./match.ts";
import * as refusals from "./refusals.ts";
import type { Rights } from "./replies.ts";

/** What someone is to the match's club. */
export interface Requester {
  readonly account: { readonly id: string } | null;
  readonly role: ClubRole | null;
  /** The player that the account is linked to. */
  readonly playerId: string | null;
  /** Those who were merged into that player. A log may know the requester as any of them. */
  readonly mergedIds?: readonly string[];
}

export interface Sender extends Requester {
  readonly account: { readonly id: string };
}

function seatOf(players: readonly Seating[], requester: Requester): number | undefined {
  const own = [requester.playerId, ...(requester.mergedIds ?? [])];
  return players.find(({ player }) => player !== null && own.includes(player))?.seat;
}

export function isSeated(players: readonly Seating[], requester: Requester): boolean {
  return seatOf(players, requester) !== undefined;
}

function isAppointed({ feed }: Match, { account, role }: Requester): boolean {
  return isAtLeast(role, "judge") && account !== null && account.id === feed.record.judge?.account;
}

/** Someone who played may mend the record of a match that they entered, once its roles are out. */
export function isJudge(match: Match, requester: Requester): boolean {
  return (
    isAppointed(match, requester) &&
    (match.revealed || !isSeated(match.feed.record.players, requester))
  );
}

/**
 * Whether the account took a seat in its room, claims a player now seated, or has been one since
 * the match opened.
 */
async function wasSeated(db: Db, match: Match, accountId: string): Promise<boolean> {
  const { rows } = await sql`
    select from former_players join match_seats using (player_id) join matches on id = match_id
    where account_id = ${accountId} and id = ${match.id} and until >= date_trunc('milliseconds', created_at)
    union all
    select from player_claims join match_seats using (player_id)
    where account_id = ${accountId} and match_id = ${match.id}
    union all
    select from rooms
    where id = ${match.roomId} and seats @> ${JSON.stringify([{ account: accountId }])}::text::jsonb
    limit 1`.execute(db);
  return rows.length > 0;
}

/** In milliseconds. */
const abandonedAfter = 60 * 60_000;

/** Those who play with no judge count on nobody seeing the roles, unless they have long gone. */
function isLedByServer({ feed: { record } }: Match): boolean {
  if (!record.live || record.judge) return false;
  return !record.live.pause || Date.now() - record.live.pause.since < abandonedAfter;
}

async function mayTakeOver(db: Db, match: Match, requester: Requester): Promise<boolean> {
  if (!requester.account || !isAtLeast(requester.role, "judge") || isAppointed(match, requester))
    return false;
  if (isSeated(match.feed.record.players, requester) || isLedByServer(match)) return false;
  return !(await wasSeated(db, match, requester.account.id));
}

/** While a match runs, even the answer to a note would tell how long its log is: so, judge only. */
export async function rightsOf(db: Db, match: Match, requester: Requester): Promise<Rights> {
  const judge = isJudge(match, requester);
  return {
    judge,
    takeOver: await mayTakeOver(db, match, requester),
    edit: judge || (isEnded(match) && isAtLeast(requester.role, "judge")),
    classify: judge || (isEnded(match) && requester.role === "owner"),
  };
}

function reseatFault(
  match: Match,
  requester: Requester,
  changes: readonly Seating[],
): Rejection | null {
  const before = match.feed.record.players;
  const after = reseated(before, changes);
  if (isJudge(match, requester)) {
    return !match.revealed && isSeated(after, requester)
      ? refusals.judgeSeated("command.players")
      : null;
  }
  // Leaving one's own seat would open the way to taking over.
  const own = seatOf(before, requester);
  return own !== undefined && own !== seatOf(after, requester) ? refusals.ownSeat() : null;
}

/** Asked before the rules are, since their refusals tell of the secrets. */
export async function permissionFault(
  db: Db,
  match: Match,
  requester: Requester,
  command: Typed,
): Promise<Rejection | null> {
  const may = await rightsOf(db, match, requester);
  const seated = isSeated(match.feed.record.players, requester);
  const unless = (allowed: boolean): Rejection | null => {
    if (allowed) return null;
    return seated ? refusals.seatedCannotJudge() : refusals.notTheJudge();
  };
  if (!isRecordCommand(command)) return unless(may.judge);
  switch (command.type) {
    case "take-over":
      if (may.judge) return refusals.alreadyTheJudge();
      if (isLedByServer(match)) return refusals.ledByServer();
      return may.takeOver ? null : refusals.seatedCannotJudge();
    case "classify":
      return isEnded(match) && !may.classify ? refusals.notForClassifying() : unless(may.classify);
    case "reseat":
      return unless(may.edit) ?? reseatFault(match, requester, command.players);
    case "correct-result":
      return unless(may.judge || (match.over && may.takeOver));
    case "add-remark":
    case "remove-remark":
    case "annotate":
    case "describe":
      return unless(may.edit);
    default:
      return unless(may.judge);
  }
}
