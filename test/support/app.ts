import { randomUUID } from "node:crypto";
import type { InjectOptions, LightMyRequestResponse } from "fastify";
import type { Db } from "../../db/connection.ts";
import type { Club, ClubRole, Visibility } from "../../services/clubs/club.ts";
import { createClub } from "../../services/clubs/clubs.ts";
import { hashPassword } from "../../services/clubs/passwords.ts";
import { makePlayerKey } from "../../services/clubs/players/links.ts";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import type { Account } from "../../services/clubs/replies.ts";
import { startSession } from "../../services/clubs/sessions.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import type { App } from "../../services/server/api.ts";
import { type AppOptions, buildApp } from "../../services/server/app.ts";
import { sessionCookie } from "../../services/server/caller.ts";
import { type DatabaseKind, freshDatabase } from "./database.ts";

/** Every test account's password. It is hashed cheaply, to keep the tests quick. */
export const password = "correct horse";
const passwordHash = await hashPassword(password, { N: 16, r: 8, p: 1 });

type Headers = Record<string, string>;

/** Sends requests as someone. A path that does not start with `/api` is under the club. */
export function callerOf(app: App, headers: Headers = {}, slug = "") {
  const urlOf = (path: string) =>
    /^\/(api\/|healthz)/.test(path) ? path : `/api/clubs/${slug}${path}`;
  const send = (method: InjectOptions["method"], path: string, body?: object, more?: Headers) =>
    app.inject({ method, url: urlOf(path), body, headers: { ...headers, ...more } });
  return {
    headers,
    send,
    get: (path: string, more?: Headers) => send("GET", path, undefined, more),
    post: (path: string, body?: object, more?: Headers) => send("POST", path, body, more),
    put: (path: string, body?: object) => send("PUT", path, body),
    patch: (path: string, body?: object) => send("PATCH", path, body),
    delete: (path: string) => send("DELETE", path),
  };
}

export type TestCaller = ReturnType<typeof callerOf>;

/** Sends requests with the session that this reply began. */
export function sessionFrom(app: App, reply: LightMyRequestResponse, slug = "") {
  const session = reply.cookies.findLast(({ name }) => name === sessionCookie)?.value;
  return callerOf(app, { cookie: `${sessionCookie}=${session}` }, slug);
}

/** The status, with the code if it is a refusal: `204`, `404 dead-link`. */
export function outcomeOf(reply: LightMyRequestResponse): string {
  const { statusCode } = reply;
  return statusCode < 400 ? String(statusCode) : `${statusCode} ${reply.json().error.code}`;
}

/** What follows the `#` of a one-time link or an invitation. */
export function secretOf(path: string): string {
  return path.slice(path.indexOf("#") + 1);
}

export async function addAccount(db: Db, username: string, name = username): Promise<Account> {
  const account = { id: randomUUID(), username, name };
  await db
    .insertInto("accounts")
    .values({ ...account, password_hash: passwordHash })
    .execute();
  return account;
}

async function signedIn(app: App, db: Db, account: Account, club: Club) {
  const session = await startSession(db, account.id);
  const cookie = { name: sessionCookie, value: session };
  return { ...callerOf(app, { cookie: `${cookie.name}=${session}` }, club.slug), account, cookie };
}

/** A club with a caller of every kind. Usernames are `SLUG-owner`, `SLUG-judge` and so on. */
export async function addClub(app: App, db: Db, slug: string, visibility: Visibility = "private") {
  const owner = await addAccount(db, `${slug}-owner`, "Olive");
  const club = await createClub(db, owner.id, { slug, name: `Club ${slug}`, visibility });

  async function addMember(role: ClubRole, name: string, playerId: string | null = null) {
    const account = await addAccount(db, `${slug}-${name.toLowerCase()}`, name);
    await db
      .insertInto("memberships")
      .values({ club_id: club.id, account_id: account.id, role, player_id: playerId })
      .execute();
    return signedIn(app, db, account, club);
  }

  const player = await findOrCreatePlayer(db, club.id, "Keyholder");
  const key = await makePlayerKey(db, { clubId: club.id, accountId: owner.id }, player.id);
  const token = await makeOwnerToken(db, club.id);
  return {
    club,
    /** The player whose link `playerKey` holds. */
    player,
    key,
    addMember,
    owner: await signedIn(app, db, owner, club),
    judge: await addMember("judge", "Judge"),
    member: await addMember("member", "Member"),
    token: callerOf(app, { authorization: `Bearer ${token}` }, slug),
    playerKey: callerOf(app, { "x-fupan-key": key }, slug),
    stranger: callerOf(app, {}, slug),
  };
}

export type TestClub = Awaited<ReturnType<typeof addClub>>;

interface TestOptions extends Omit<AppOptions, "db"> {
  kind?: DatabaseKind;
}

/** Few playouts, and at a priority that the other tests cannot starve. */
const curves = { playouts: { first: 2, most: 4 }, priority: 0 };
const demoSize = { werewolf: 4, sanguosha: 2 };

/** The app on a database with nothing in it. */
export async function emptyApp({ kind, ...options }: TestOptions = {}) {
  const database = await freshDatabase(kind);
  const { db, notifier, snapshot } = database;
  const app = await buildApp({ curves, demoSize, ...options, db, notifier, snapshot });
  const close = () => app.close().finally(() => database.close());
  return { app, db: database.db, close };
}

/** The app with the club `moon` and its callers, and `other`, a second club with its own. */
export async function testApp({
  visibility,
  ...options
}: TestOptions & { visibility?: Visibility } = {}) {
  const { app, db, close } = await emptyApp(options);
  const home = await addClub(app, db, "moon", visibility);
  const other = await addClub(app, db, "other");
  return {
    app,
    db,
    close,
    ...home,
    other,
    /** The other club's owner and token, calling on `moon`. */
    otherOwner: callerOf(app, other.owner.headers, "moon"),
    otherToken: callerOf(app, other.token.headers, "moon"),
  };
}

export type TestApp = Awaited<ReturnType<typeof testApp>>;
