import type { FastifyRequest } from "fastify";
import type { Db } from "../../db/connection.ts";
import type { Club } from "../clubs/club.ts";
import { findClub } from "../clubs/clubs.ts";
import { membershipOf } from "../clubs/members.ts";
import { playerOfKey } from "../clubs/players/links.ts";
import { noSuchClub } from "../clubs/refusals.ts";
import type { Account } from "../clubs/replies.ts";
import { isEnded } from "../engine/history/status.ts";
import type { Match } from "../matches/match.ts";
import { playersAmong } from "../matches/names.ts";
import type { Requester } from "../matches/rights.ts";
import type { Caller } from "./caller.ts";

/** What the caller is to the club in the address. */
export interface ClubAccess extends Required<Requester> {
  readonly club: Club;
  readonly account: Account | null;
  /** The player whose link the caller holds. */
  readonly keyPlayerId: string | null;
  readonly keyMergedIds: readonly string[];
  /** The room in which the caller's key has or had a seat, and up to when. */
  readonly keyRoom: { readonly id: string; readonly until: number } | null;
}

export function keyOf(request: FastifyRequest): string | undefined {
  const key = request.headers["x-fupan-key"] ?? (request.query as { key?: unknown }).key;
  return typeof key === "string" && key !== "" ? key : undefined;
}

export async function requesterAt(
  db: Db,
  clubId: string,
  caller: Caller,
): Promise<Pick<ClubAccess, "account" | "role" | "playerId" | "mergedIds">> {
  // A token is nobody outside its own club, even where its account is a member.
  const account = caller.by === "token" && caller.clubId !== clubId ? null : caller.account;
  const membership = account && (await membershipOf(db, { clubId, accountId: account.id }));
  return { account, role: null, playerId: null, mergedIds: [], ...membership };
}

export async function readClubAccess(db: Db, request: FastifyRequest): Promise<ClubAccess> {
  const club = await findClub(db, (request.params as { club: string }).club);
  if (!club) throw noSuchClub();
  const key = keyOf(request);
  const { caller, roomKey } = request;
  const until = roomKey?.clubId === club.id ? roomKey.replaysUntil : null;
  const holder = key ? await playerOfKey(db, club.id, key) : undefined;
  return {
    club,
    ...(await requesterAt(db, club.id, caller)),
    keyPlayerId: holder?.id ?? null,
    keyMergedIds: holder?.mergedIds ?? [],
    keyRoom: roomKey && until !== null ? { id: roomKey.roomId, until } : null,
  };
}

/** Members read a club, and so does everyone if it is public. */
export function isReader({ role, club }: ClubAccess): boolean {
  return role !== null || club.visibility === "public";
}

/**
 * Whether the caller may open a page or a match of these players. Every `reader-or-player-key`
 * route must ask, since a player's link opens only what that player is in.
 */
export function mayOpen(access: ClubAccess, playerIds: readonly (string | null)[]): boolean {
  const own = [access.keyPlayerId, ...access.keyMergedIds];
  return isReader(access) || playerIds.some((id) => id !== null && own.includes(id));
}

/** A player's link, or a seat's key, opens a match that it had a part in, once that has ended. */
export function mayOpenMatch(access: ClubAccess, match: Match): boolean {
  const { roomId, feed, events } = match;
  const ended = isEnded(match);
  const { keyRoom } = access;
  const began = Date.parse(events[0]?.at ?? "");
  if (ended && keyRoom?.id === roomId && began <= keyRoom.until) return true;
  return mayOpen(access, ended ? playersAmong(feed.record.players) : []);
}
