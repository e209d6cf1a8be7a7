import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { hashOf } from "../../clubs/secrets.ts";
import { coalesced } from "../../coalesced.ts";
import { Rejection } from "../../errors/rejection.ts";
import type { MatchKey } from "../../matches/cache.ts";
import {
  judgeFollower,
  type NamedMatch,
  snapshotOn,
  spectatorFollower,
} from "../../matches/follow.ts";
import type { Matches } from "../../matches/matches.ts";
import type { CloseCode, TakenOverMessage } from "../../matches/messages.ts";
import { isJudge } from "../../matches/rights.ts";
import { headerOf } from "../../matches/views.ts";
import { admitAgain } from "../access.ts";
import { isReader, keyOf } from "../club-access.ts";
import { closeCodes, closeSocket, keepAlive, send } from "./connection.ts";

/** What a socket is to be sent now, and whether that is its end. */
interface Delivery {
  readonly messages: readonly object[];
  readonly close?: CloseCode;
}

export type DeliveryOf = (snapshot: NamedMatch) => Promise<Delivery>;

/** Hashes are compared, so that the time taken tells nothing of the key. */
export function isScreenKey(key: string | undefined, screenKey: string): boolean {
  return key !== undefined && hashOf(key) === hashOf(screenKey);
}

export function asSpectator(request: FastifyRequest, after: number): DeliveryOf {
  const follow = spectatorFollower(request.access.club.name, after);
  return async (snapshot) => {
    const admitted =
      isReader(request.access) || isScreenKey(keyOf(request), snapshot.match.screenKey);
    return admitted ? { messages: follow(snapshot) } : { messages: [], close: closeCodes.missing };
  };
}

/** The caller is looked up again before each secret: they may have been signed out or demoted. */
export function asJudge(request: FastifyRequest, after: number, matches: Matches): DeliveryOf {
  const follow = judgeFollower(after);
  return async (snapshot) => {
    const access = await admitAgain(matches.db, request);
    if (isJudge(snapshot.match, access)) return { messages: follow(snapshot) };
    const { judge } = headerOf(snapshot.match, snapshot.names);
    const isNews = access.role && judge && judge.id !== access.account?.id;
    const messages: TakenOverMessage[] = isNews ? [{ type: "taken-over", judge }] : [];
    return { messages, close: closeCodes.forbidden };
  };
}

/** Keeps a socket up with its match until either end closes it. */
export function follow(
  socket: WebSocket,
  request: FastifyRequest,
  matches: Matches,
  key: MatchKey,
  deliveryOf: DeliveryOf,
): void {
  let latest: object = {};
  let reached = 0;

  const fail = (error: unknown): void => {
    if (socket.readyState !== socket.OPEN) return;
    if (!(error instanceof Rejection))
      request.log.error({ err: error, req: request }, "socket failed");
    closeSocket(socket, error instanceof Rejection ? closeCodes.missing : closeCodes.tryAgainLater);
  };

  const catchUp = async (): Promise<void> => {
    if (socket.readyState !== socket.OPEN) return;
    const snapshot = await snapshotOn(latest, matches, key);
    // A shared reading may be older than one that this socket has had.
    if (snapshot.match.events.length < reached) return;
    reached = snapshot.match.events.length;
    const { messages, close } = await deliveryOf(snapshot);
    send(socket, messages);
    if (close) closeSocket(socket, close);
  };

  const catchUpOnce = coalesced(() => catchUp().catch(fail));
  const wake = (notification: object): Promise<void> => {
    latest = notification;
    return catchUpOnce();
  };

  socket.on("close", matches.watcher.listen(key.id, wake));
  socket.on("message", () => closeSocket(socket, closeCodes.notForSending));
  keepAlive(socket, () => admitAgain(matches.db, request).then(() => wake({}), fail));
  void wake({});
}
