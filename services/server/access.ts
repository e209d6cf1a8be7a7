import type { FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Db } from "../../db/connection.ts";
import { isAtLeast } from "../clubs/club.ts";
import type { MemberKey } from "../clubs/members.ts";
import { noSuchClub } from "../clubs/refusals.ts";
import type { Account } from "../clubs/replies.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import type { Sender } from "../matches/rights.ts";
import { findRoomKey, type RoomKey } from "../rooms/keys.ts";
import type { App } from "./api.ts";
import { type Caller, identify } from "./caller.ts";
import { type ClubAccess, isReader, keyOf, readClubAccess } from "./club-access.ts";
import { refuseCrossSite } from "./cross-site.ts";
import { limitRequests } from "./rate-limits.ts";

/** Who may call a route under `/api/clubs/:club`. */
const clubLevels = {
  "reader-or-player-key": (access: ClubAccess) => isReader(access) || access.keyPlayerId !== null,
  reader: isReader,
  member: (access: ClubAccess) => isAtLeast(access.role, "member"),
  judge: (access: ClubAccess) => isAtLeast(access.role, "judge"),
  owner: (access: ClubAccess) => isAtLeast(access.role, "owner"),
};

type ClubLevel = keyof typeof clubLevels;

/** `signed-in` means with a session: a token belongs to a club, and cannot act on the account. */
export type AccessLevel = "anyone" | "signed-in" | ClubLevel;

export function isClubLevel(access: AccessLevel): access is ClubLevel {
  return Object.hasOwn(clubLevels, access);
}

/** Someone at a route with a key. `params` have passed the route's schema. */
export interface KeyedRequest {
  readonly access: ClubAccess;
  readonly key: string;
  readonly params: Readonly<Record<string, string>>;
}

/** For `admits`, on the routes that a replay needs. Each must still ask `mayOpenMatch`. */
export async function holdsSeat({ access }: KeyedRequest): Promise<boolean> {
  return access.keyRoom !== null;
}

declare module "fastify" {
  interface FastifyContextConfig {
    access?: AccessLevel;
    /** Refuses API tokens, where a leaked one could be used to outlive its own revocation. */
    sessionOnly?: boolean;
    /** Counted apart from its address's other requests. */
    healthCheck?: boolean;
    /** Lets in the holder of a key that the route itself gives out, such as a room screen's. */
    admits?: (request: KeyedRequest) => Promise<boolean>;
  }
  interface FastifyRequest {
    /** Set on every route of the API. */
    caller: Caller;
    /** Set on every route of the API. Null unless the request shows a key that a room gave out. */
    roomKey: RoomKey | null;
    /** Set on every route under a club. */
    access: ClubAccess;
  }
}

export const ownerInPerson = { access: "owner", sessionOnly: true } as const;
export const memberInPerson = { access: "member", sessionOnly: true } as const;

const signInFirst = refusal("sign-in", "Sign in first.", "请先登录。");
const badToken = refusal(
  "bad-token",
  "This API token is unknown or revoked.",
  "令牌无效或已撤销。",
);
const notByToken = refusal(
  "session-only",
  "An API token cannot do this. Sign in instead.",
  "令牌不能执行这个操作，请登录后再试。",
);
const membersOnly = refusal("members-only", "This is for the club's members.", "仅限俱乐部成员。");
const forbidden = {
  "reader-or-player-key": membersOnly,
  reader: membersOnly,
  member: membersOnly,
  judge: refusal("judges-only", "This is for the club's judges.", "仅限俱乐部的法官。"),
  owner: refusal("owners-only", "This is for the club's owners.", "仅限俱乐部的管理员。"),
};

/** The caller's account, on a route whose access needs one. */
export function accountOf({ caller }: FastifyRequest): Account {
  if (!caller.account) throw new Rejection("unauthenticated", signInFirst);
  return caller.account;
}

/** The caller, with what they are to the club in the address. */
export function senderOf(request: FastifyRequest): Sender & ClubAccess {
  return { ...request.access, account: accountOf(request) };
}

/** The caller as a member of the club in the address. */
export function memberOf(request: FastifyRequest): MemberKey {
  return { clubId: request.access.club.id, accountId: accountOf(request).id };
}

async function holdsRouteKey(request: FastifyRequest, access: ClubAccess): Promise<boolean> {
  const { config, schema } = request.routeOptions;
  const key = keyOf(request);
  const paramsSchema = schema?.params as z.ZodType<KeyedRequest["params"]> | undefined;
  if (!config.admits || !key || !paramsSchema) return false;
  const params = paramsSchema.safeParse(request.params);
  return params.success && config.admits({ access, key, params: params.data });
}

async function enterClub(db: Db, request: FastifyRequest, level: ClubLevel): Promise<ClubAccess> {
  const access = await readClubAccess(db, request);
  if (clubLevels[level](access) || (await holdsRouteKey(request, access))) return access;
  // A stranger cannot tell a private club from one that does not exist.
  if (!clubLevels["reader-or-player-key"](access)) throw noSuchClub();
  if (!request.caller.account) throw new Rejection("unauthenticated", signInFirst);
  throw new Rejection("forbidden", forbidden[level]);
}

async function admit(db: Db, request: FastifyRequest): Promise<void> {
  const { access = "anyone", sessionOnly } = request.routeOptions.config;
  const { by } = request.caller;
  if (by === "bad-token") throw new Rejection("unauthenticated", badToken);
  if (by !== "token") refuseCrossSite(request);
  if (isClubLevel(access)) request.access = await enterClub(db, request, access);
  if (access === "signed-in") accountOf(request);
  if (by === "token" && (sessionOnly || access === "signed-in")) {
    throw new Rejection("forbidden", notByToken);
  }
}

/** For a socket, which may outlast a membership or a key: throws if it would now be refused. */
export async function admitAgain(db: Db, request: FastifyRequest): Promise<ClubAccess> {
  request.caller = await identify(db, request);
  request.roomKey = await findRoomKey(db, keyOf(request));
  await admit(db, request);
  return request.access;
}

/** Holds every route to its declared access, before its body is read or its socket opened. */
export function guardAccess(app: App, db: Db): void {
  const countRequest = limitRequests(app);
  app.decorateRequest("caller");
  app.decorateRequest("roomKey");
  app.decorateRequest("access");
  app.addHook("onRequest", async (request, reply) => {
    if (!request.routeOptions.config.access) return;
    reply.header("cache-control", "no-store");
    request.caller = await identify(db, request, reply);
    request.roomKey = await findRoomKey(db, keyOf(request));
    await countRequest(reply);
    await admit(db, request);
  });
}
