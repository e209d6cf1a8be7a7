import { randomUUID } from "node:crypto";
import type { testApp } from "./app.ts";
import { addLeague, lettered, sixSeats } from "./match-day.ts";

/** A match day whose first game is drawn at one table of six. */
export async function drawnTable({
  db,
  club,
  owner,
}: Omit<Awaited<ReturnType<typeof testApp>>, "close">) {
  const rosters = lettered(6, 1);
  const { fixture, ids } = await addLeague(db, club, rosters);
  const day = randomUUID();
  const change = (body: object) => owner.post(`/match-days/${day}/changes`, body);
  const read = async () => (await owner.get(`/match-days/${day}`)).json().sittings[0].tables[0];
  await owner.post("/match-days", { id: day, game: "werewolf", playedOn: "2099-03-06", fixture });
  await change({ type: "check-in", players: Object.values(rosters).map(([name]) => ids[name]) });
  await change({ type: "draw", sitting: 1, setUp: sixSeats, tables: 1 });
  const seats: string[] = (await read()).seats;

  async function swapFirstTwo(): Promise<string[]> {
    await change({ type: "seat", sitting: 1, table: 1, seat: 1, player: seats[1] });
    return (await read()).seats;
  }

  return { day, fixture, seats, read, swapFirstTwo };
}
