import { randomUUID } from "node:crypto";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { TestCaller } from "../../../support/app.ts";
import { standard, table } from "./match.ts";

/** From seat 1. */
export const players = "阿杰 小鹿 Maxwell 老周 Yuki 大熊 可可 Priya 小林 欧阳娜娜子 石头 Tom".split(
  " ",
);

export const speech = "I am the seer. Seat 2 is a wolf: <b>vote him out</b> today.";

function speeches(...seats: number[]): Command[] {
  return seats.map((seat) => ({ type: "speak", seat }));
}

/**
 * A match with one of nearly everything. Wolves are 1 to 4, the seer 9, the witch 10 and the
 * hunter 11. Good wins on day 3, by the judge's call.
 */
export const friday = table(standard, { witchSelfSave: "first-night" })
  .night({ kill: 5, save: true, check: 2 })
  .stand(1, 6, 9)
  .do(
    { type: "order", first: 1, direction: "up" },
    { type: "speak", seat: 1 },
    { type: "claim", claim: { kind: "role", seat: 1, role: "seer" } },
    { type: "claim", claim: { kind: "check", seat: 1, target: 7, finding: "good" } },
    { type: "speak", seat: 6 },
    { type: "speak", seat: 9, speech: { text: speech }, seconds: 95 },
    { type: "claim", claim: { kind: "role", seat: 9, role: "seer" } },
    { type: "claim", claim: { kind: "check", seat: 9, target: 2, finding: "wolf" } },
    { type: "claim", claim: { kind: "plan", seat: 9, targets: [3, 8] } },
    { type: "withdraw", seat: 6 },
  )
  .vote({ 2: 1, 3: 1, 4: 9, 5: 9, 7: 1, 8: 9, 10: 9, 11: 9 })
  .do({ type: "order", first: 10, direction: "up" }, ...speeches(10, 11))
  .do({ type: "claim", claim: { kind: "side", seat: 11, target: 9 } })
  .do(...speeches(12, 1, 2, 3, 4, 5, 6, 7, 8, 9))
  .vote({ 1: 9, 2: 9, 3: 9, 4: 2, 5: 2, 6: 2, 7: 9, 8: 1, 9: 2, 10: 2, 11: 2 })
  .night({ kill: 9, poison: 1, check: 3 })
  .until("badge")
  .do({ type: "pass-badge", to: 11 })
  .vote({ 3: 7, 4: 7, 5: 3, 6: 3, 8: 7, 10: 3, 11: 4 })
  .vote({ 4: 7, 5: 3, 6: 3, 8: 7, 10: 3, 11: 3, 12: 3 })
  .night({ kill: 11 })
  .do({ type: "shoot", seat: 11, target: 7 })
  .until("badge")
  .do({ type: "pass-badge", to: null })
  .do({ type: "close-speeches" })
  .do({ type: "put-out", seats: [8], reason: { text: "looked at a card" } })
  .do({ type: "call-result", winner: "good", reason: { text: "the last wolf conceded" } });

/** For `addMatch`, which gives the command at this place the id `c` and that number. */
export function placeOf(wanted: (command: Command) => boolean): number {
  return friday.commands.findIndex(wanted);
}

/** What `addMatch` and `wholeMatch` take. */
export function played(judge: { id: string }, commands: readonly object[] = friday.commands) {
  return { game: werewolf, judge, commands: commands as Command[], players, title: "Friday" };
}

/** Sends commands to a stored match, and throws at the first that is refused. */
export async function send(judge: TestCaller, match: string, ...commands: object[]) {
  for (const command of commands) {
    const reply = await judge.post(`/matches/${match}/commands`, { id: randomUUID(), command });
    if (reply.statusCode !== 200) throw new Error(reply.body);
  }
}
