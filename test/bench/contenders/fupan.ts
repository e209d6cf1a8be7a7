import { seededDice } from "../../../services/engine/dice.ts";
import { setUpFor } from "../../../services/games/werewolf/bots/simulation.ts";
import { HostClient } from "../../../services/simulation/remote/host-client.ts";
import { serveOn } from "../server.ts";
import { type Contender, type Move, seats, tables } from "./contender.ts";
import { FupanTable } from "./fupan-table.ts";

/** Fupan over sockets. `matches` gathers the moves of each match that it has finished. */
export async function fupanRooms(database: string): Promise<Contender & { matches: Move[][] }> {
  const server = await serveOn(database);
  const host = new HostClient({ ...server, language: "en" }, new AbortController().signal);
  const club = await host.club();
  const matches: Move[][] = [];
  let [until, counted] = [0, 0];

  /** Gives the function that plays rematches there until the time is up. */
  async function layTable(number: number) {
    const settings = { pauses: false, standIns: false };
    const code = await host.open(club, "werewolf", setUpFor(seats), settings);
    const addresses: string[] = [];
    for (let seat = 1; seat <= seats; seat++) addresses.push(await host.seat(club, code, seat));
    let moves: Move[] = [];
    let [ended, failed] = [() => {}, (_: Error) => {}];
    const table = new FupanTable(addresses, seededDice(number), {
      moved(move) {
        moves.push(move);
        if (performance.now() < until) counted++;
      },
      ended: () => ended(),
      failed: (error) => failed(error),
    });
    async function play() {
      while (performance.now() < until) {
        const over = new Promise<void>((...settle) => {
          [ended, failed] = settle;
        });
        const stall = setTimeout(() => failed(new Error("A match has stalled.")), 30_000);
        await Promise.all([over, host.start(club, code)]).finally(() => clearTimeout(stall));
        matches.push(moves);
        moves = [];
      }
    }
    return { play, table };
  }

  const laid = await Promise.all(Array.from({ length: tables }, (_, number) => layTable(number)));
  return {
    matches,
    async run(seconds) {
      [until, counted] = [performance.now() + seconds * 1000, 0];
      await Promise.all(laid.map(({ play }) => play()));
      return counted / seconds;
    },
    async stop() {
      for (const { table } of laid) table.leave();
      await server.stop();
    },
  };
}
