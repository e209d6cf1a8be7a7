import { randomUUID } from "node:crypto";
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

/** Socket.IO's packets. Its own client, which also plays each move, would take the server's CPU. */
const packets = { opened: "0", ping: "2", pong: "3", join: "40/table,", event: "42/table," };

/** Ends once the seat has the match. `updated` is told the number of each later state. */
function sit(port: number, match: string, seat: number, updated: (state: number) => void) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  const emit = (...event: unknown[]) => socket.send(packets.event + JSON.stringify(event));
  return new Promise<{ socket: WebSocket; emit: typeof emit }>((resolve, reject) => {
    socket.on("error", reject).on("message", (frame) => {
      const packet = String(frame);
      if (packet.startsWith(packets.event)) {
        const [name, , state] = JSON.parse(packet.slice(packets.event.length));
        if (name === "update") updated(state._stateID);
        // It comes last, once the seat is among those who are sent updates.
        if (name === "matchData") resolve({ socket, emit });
      } else if (packet.startsWith(packets.join)) emit("sync", match, `${seat}`, null, seats);
      else if (packet.startsWith(packets.opened)) socket.send(packets.join);
      else if (packet === packets.ping) socket.send(packets.pong);
    });
  });
}

async function lay(port: number): Promise<PeerTable> {
  const match = randomUUID();
  let [state, awaited] = [0, countdown(0)];
  const seated = [];
  for (let seat = 0; seat < seats; seat++) {
    seated.push(await sit(port, match, seat, (number) => number === state && awaited.arrive()));
  }
  return {
    // It has no acknowledgement, and sends every move to all: only the audience is waited for.
    play({ audience, command }) {
      const playerID = `${state % seats}`;
      const action = { type: "MAKE_MOVE", payload: { type: "play", args: [command], playerID } };
      awaited = countdown(audience);
      seated[state % seats].emit("update", action, state++, match, playerID);
      return awaited.ended;
    },
    leave: () => seated.map(({ socket }) => socket.terminate()),
  };
}

/** With no database, it stores nothing. */
export async function boardgame(match: Move[], database?: string): Promise<Contender> {
  const { port, stop } = await startPeer("boardgame-server.cjs", database);
  return { run: (seconds) => playHeats(() => lay(port), match, seconds), stop };
}
