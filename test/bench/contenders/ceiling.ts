import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import {
  type Contender,
  countdown,
  type Move,
  type PeerTable,
  playHeats,
  seats,
  startPeer,
} from "./contender.ts";

async function lay(port: number): Promise<PeerTable> {
  const address = `ws://127.0.0.1:${port}/${randomUUID()}`;
  const sockets = Array.from({ length: seats }, () => new WebSocket(address));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  let [sequence, awaited] = [0, countdown(0)];
  for (const socket of sockets) {
    socket.on(
      "message",
      (frame) => JSON.parse(String(frame)).sequence === sequence && awaited.arrive(),
    );
  }
  return {
    play(move) {
      // Its audience, and the acknowledgement.
      awaited = countdown(move.audience + 1);
      sockets[++sequence % seats].send(JSON.stringify(move));
      return awaited.ended;
    },
    leave: () => sockets.map((socket) => socket.terminate()),
  };
}

export async function ceiling(match: Move[], database: string): Promise<Contender> {
  const { port, stop } = await startPeer("ceiling-server.js", database);
  return { run: (seconds) => playHeats(() => lay(port), match, seconds), stop };
}
