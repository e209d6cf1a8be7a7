import type { FastifyReply, FastifyRequest } from "fastify";
import type { Db } from "../../db/connection.ts";
import type { Account } from "../clubs/replies.ts";
import { endSession, resumeSession, sessionDays, startSession } from "../clubs/sessions.ts";
import { holderOfToken } from "../clubs/tokens.ts";

export const sessionCookie = "fupan_session";

export type Caller =
  | { readonly by: "session"; readonly account: Account }
  | { readonly by: "token"; readonly account: Account; readonly clubId: string }
  | { readonly by: "nothing" | "bad-token"; readonly account: null };

function keepSession(reply: FastifyReply, secret: string): void {
  reply.setCookie(sessionCookie, secret, {
    path: "/",
    httpOnly: true,
    sameSite: "lax",
    // A club's phones reach its laptop over plain HTTP, where a Secure cookie is dropped.
    secure: "auto",
    maxAge: sessionDays * 24 * 60 * 60,
  });
}

/** Who is calling: an API token's holder if there is a token, or else the cookie's account. */
export async function identify(
  db: Db,
  request: FastifyRequest,
  reply?: FastifyReply,
): Promise<Caller> {
  // Another scheme, such as Basic, is meant for a proxy in front of us.
  const bearer = /^Bearer\b(.*)/i.exec(request.headers.authorization ?? "");
  if (bearer) {
    const holder = await holderOfToken(db, bearer[1]?.trim() ?? "");
    return holder ? { by: "token", ...holder } : { by: "bad-token", account: null };
  }
  const secret = request.cookies[sessionCookie];
  const session = secret && (await resumeSession(db, secret));
  if (!secret || !session) return { by: "nothing", account: null };
  if (session.renewed && reply) keepSession(reply, secret);
  return { by: "session", account: session.account };
}

export async function signOut(db: Db, reply: FastifyReply): Promise<void> {
  const secret = reply.request.cookies[sessionCookie];
  if (secret) await endSession(db, secret);
  reply.clearCookie(sessionCookie, { path: "/" });
}

/** Always a new session, so that one planted in the browser beforehand gains nothing. */
export async function signIn(db: Db, reply: FastifyReply, account: Account): Promise<void> {
  await signOut(db, reply);
  keepSession(reply, await startSession(db, account.id));
}
