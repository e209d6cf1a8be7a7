import type { Duplex } from "node:stream";
import type { WebSocket } from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { HeartbeatMessage } from "../../matches/messages.ts";
import { textFrames } from "./frames.ts";

/** Times are in milliseconds. */
export const connectionLimits = {
  heartbeat: 15_000,
  pingsInBeat: 1_000,
  unsentBytes: 2 ** 20,
  closing: 500,
};

export const closeCodes = {
  forbidden: 4403,
  missing: 4404,
  tooMany: 4429,
  notForSending: 1003,
  tryAgainLater: 1013,
} as const;

/** A peer that has stopped reading is cut off, and catches up when it connects again. */
function canTake(socket: WebSocket): boolean {
  if (socket.readyState !== socket.OPEN) return false;
  if (socket.bufferedAmount > connectionLimits.unsentBytes) socket.terminate();
  return socket.readyState === socket.OPEN;
}

export function send(socket: WebSocket, messages: readonly object[]): void {
  if (messages.length === 0 || !canTake(socket)) return;
  for (const message of messages) socket.send(JSON.stringify(message));
}

const corked: Duplex[] = [];

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

/** A feed, its turn and the acknowledgement leave in one write, which is the dearest part of a move. */
export function sendTogether(socket: WebSocket, stream: Duplex, messages: readonly string[]): void {
  if (messages.length === 0 || !canTake(socket)) return;
  if (corked.push(stream) === 1) process.nextTick(uncorkAll);
  stream.cork();
  stream.write(textFrames(messages));
}

/** Left to itself, ws waits 30 seconds for a dead peer to say goodbye. */
export function closeSocket(socket: WebSocket, code: number): void {
  socket.close(code);
  setTimeout(() => socket.terminate(), connectionLimits.closing).unref();
}

/** Sends heartbeats, and cuts off a peer that has not answered the one before. */
export function keepAlive(socket: WebSocket, onBeat: () => void): void {
  const heartbeat: HeartbeatMessage = { type: "heartbeat" };
  let answered = true;
  let pings = 0;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    pings = 0;
    socket.ping();
    send(socket, [heartbeat]);
    onBeat();
  }, connectionLimits.heartbeat);
  socket.on("pong", () => {
    answered = true;
  });
  // ws answers each by itself, and would hoard the answers for a peer that does not read.
  socket.on("ping", () => {
    if (++pings > connectionLimits.pingsInBeat) socket.terminate();
  });
  socket.on("close", () => clearInterval(timer));
}

/** For the plugin's `preClose`: an open socket would hold up the shutdown. */
export async function closeAllSockets(this: FastifyInstance): Promise<void> {
  for (const socket of this.websocketServer.clients) closeSocket(socket, 1001);
  this.websocketServer.close();
}

/** A peer's bad frame is no fault of the server's, and ws has told the peer why it is closed. */
export function dropOnError(error: Error, socket: WebSocket, request: FastifyRequest): void {
  const isPeers = "code" in error && String(error.code).startsWith("WS_ERR_");
  if (!isPeers) request.log.error({ err: error, req: request }, "socket failed");
  closeSocket(socket, 1011);
}
