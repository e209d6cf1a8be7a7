import { randomUUID } from "node:crypto";
import { inlineTexts } from "../../../services/engine/text.ts";
import { simulatedSeason } from "../../../services/games/werewolf/demo.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { lastDay } from "./seed.ts";

const plan = { matches: 1, language: "zh", until: new Date(lastDay), account: "" } as const;
const [{ events, texts }] = simulatedSeason(plan);

/** A twelve-seat bot match of the club's last day, as a judge would enter it. */
export function judgedMatch(players: readonly string[]) {
  const [open, ...moves] = events.map(({ id, command, facts }) => {
    return { id, command: inlineTexts(werewolf.withDraws(command, facts), texts) };
  });
  const seated = players.map((player, place) => ({ seat: place + 1, player }));
  const submissions = [{ ...open, command: { ...open.command, players: seated } }];
  return { opening: { id: randomUUID(), game: werewolf.id, submissions }, moves };
}

/** Gives the milliseconds from sending a request to the last byte of its reply. */
export function clientOf({ url, token }: { url: string; token: string }) {
  return async (path: string, body?: object): Promise<number> => {
    const start = performance.now();
    const reply = await fetch(`${url}/api/clubs/club/${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${path}: ${text}`);
    return performance.now() - start;
  };
}
