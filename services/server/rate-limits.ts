import type { FastifyReply, FastifyRequest } from "fastify";
import { foldName } from "../clubs/names.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import type { App } from "./api.ts";

const minute = 60_000;

export const rateLimits = {
  requestsByAccount: { max: 30_000, timeWindow: minute },
  requestsByAddress: { max: 3_000, timeWindow: minute },
  /** By the seat, since anyone can get a new key to their own. */
  requestsBySeat: { max: 3_000, timeWindow: minute },
  healthChecksByAddress: { max: 3_000, timeWindow: minute },
  /** Tight, and no bar to the rest of a club that shares one wifi. */
  failuresByAccountAndAddress: { max: 10, timeWindow: 15 * minute },
  /** Looser, so that no one at a single address can lock another person out. */
  failuresByAccount: { max: 50, timeWindow: 15 * minute },
  failuresByAddress: { max: 100, timeWindow: 15 * minute },
  wrongRoomCodesByAddress: { max: 50, timeWindow: 15 * minute },
};

type Limiter = ReturnType<App["createRateLimit"]>;

async function count(limiter: Limiter, reply: FastifyReply): Promise<void> {
  const tally = await limiter(reply.request);
  if (tally.isAllowed || !tally.isExceeded) return;
  reply.header("retry-after", tally.ttlInSeconds);
  const minutes = Math.ceil(tally.ttl / minute);
  const en = `Too many tries. Wait ${minutes} min, then try again.`;
  const zh = `尝试次数太多，请 ${minutes} 分钟后再试。`;
  throw new Rejection("too-many", refusal("too-many-tries", en, zh));
}

/** Accounts, seats and health checks are counted apart, so that no one on the same wifi can stop them. */
export function limitRequests(app: App): (reply: FastifyReply) => Promise<void> {
  const byAddress = app.createRateLimit(rateLimits.requestsByAddress);
  const byAccount = app.createRateLimit({
    ...rateLimits.requestsByAccount,
    keyGenerator: (request) => request.caller.account?.id ?? "",
  });
  const bySeat = app.createRateLimit({
    ...rateLimits.requestsBySeat,
    keyGenerator: ({ roomKey }) => `${roomKey?.roomId} ${roomKey?.holder}`,
  });
  const healthChecks = app.createRateLimit(rateLimits.healthChecksByAddress);
  const limiterOf = ({ routeOptions, caller, roomKey }: FastifyRequest): Limiter => {
    if (routeOptions.config.healthCheck) return healthChecks;
    if (caller.account) return byAccount;
    return roomKey ? bySeat : byAddress;
  };
  return (reply) => count(limiterOf(reply.request), reply);
}

/** Past the limit, a right code is refused like a wrong one. */
export function limitWrongCodes(app: App): (reply: FastifyReply, right: boolean) => Promise<void> {
  const limiter = app.createRateLimit(rateLimits.wrongRoomCodesByAddress);
  return async (reply, right) => {
    await count(limiter, reply);
    if (right) await limiter(reply.request, { refund: true });
  };
}

type Guess = <Result>(
  reply: FastifyReply,
  username: string,
  attempt: () => Promise<Result>,
) => Promise<Result>;

/**
 * Limits attempts at a password. Each is counted first and given back if it succeeds, so that
 * guesses sent all at once cannot pass before the first has failed.
 */
export function limitGuesses(app: App): Guess {
  const usernames = new WeakMap<FastifyRequest, string>();
  const limiters = [
    app.createRateLimit({
      ...rateLimits.failuresByAccountAndAddress,
      keyGenerator: (request) => `${request.ip} ${usernames.get(request)}`,
    }),
    app.createRateLimit(rateLimits.failuresByAddress),
    app.createRateLimit({
      ...rateLimits.failuresByAccount,
      keyGenerator: (request) => usernames.get(request) ?? "",
    }),
  ];
  return async (reply, username, attempt) => {
    usernames.set(reply.request, foldName(username));
    for (const limiter of limiters) await count(limiter, reply);
    const result = await attempt();
    for (const limiter of limiters) await limiter(reply.request, { refund: true });
    return result;
  };
}
