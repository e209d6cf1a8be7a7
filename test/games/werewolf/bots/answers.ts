import { seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/werewolf/bots/bot.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { type Match, standard, table } from "../support/match.ts";

export function answerOf(match: Match, seat: number, seed = 1) {
  const knowledge = match.knownTo(seat);
  const view = { seat, knowledge, prompts: werewolf.prompts(match.state, seat), answers: [] };
  return heuristicBot.answer(view, seededDice(seed));
}

export const say = (seat: number, claim: object) =>
  ({ type: "claim", claim: { seat, ...claim } }) as const;
export const role = (seat: number, role: string) => say(seat, { kind: "role", role });
export const check = (seat: number, target: number, finding: string) => {
  return say(seat, { kind: "check", target, finding });
};
export const ballotOf = (match: Match, seat: number) =>
  answerOf(match.until("vote"), seat).ballots[seat];

/** Gives a seat the floor, and lets its bot make all its claims. */
export function speech(before: Match, seat: number, seed = 1) {
  let match = before.do({ type: "speak", seat });
  for (let next = answerOf(match, seat, seed); next?.type === "claim"; ) {
    match = match.do(next);
    next = answerOf(match, seat, seed);
  }
  return match;
}

export const noSheriff = (layout = standard) => table(layout, { sheriff: false });
/** The seer, 9, and wolf 1 each claim, and wolf 1 accuses villager 5. */
export const contest = (layout = standard) => {
  return noSheriff(layout)
    .night({ check: 6 })
    .do(check(9, 6, "good"), check(1, 5, "wolf"));
};
