import { isDeepStrictEqual } from "node:util";
import { seededDice, shuffle } from "../../../../../services/engine/dice.ts";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import {
  type HouseRules,
  switches,
} from "../../../../../services/games/werewolf/rules/house-rules.ts";
import { board, cardsOf, type Match } from "../../support/match.ts";
import { randomAnswer } from "../../support/random-match.ts";
import { dealsThatFit } from "./brute-force.ts";

const weights = {
  act: 30,
  shoot: 30,
  duel: 4,
  declare: 20,
  "settle-debate": 10,
  explode: 4,
  pass: 10,
  "pass-badge": 10,
  vote: 10,
  stand: 10,
  dawn: 10,
  nightfall: 10,
  "close-speeches": 10,
};
const houseRules = [
  "sheriff",
  "winRule",
  "witchSelfSave",
  "guardPlusAntidote",
  "idiot",
  "nightOrder",
];

/** A random match on these cards, with random house rules and no ruling, of at most `nights` nights. */
export function smallMatch(
  layout: string,
  seed: number,
  nights: number,
  fixed: Partial<HouseRules> = {},
): Match {
  const dice = seededDice(seed);
  const rules = houseRules.map((name) => [name, switches[name][dice(switches[name].length)]]);
  const [seated] = layout.split(" | ");
  const roles = shuffle(
    cardsOf(seated).map(({ role }) => role),
    dice,
  );
  let match = board(layout, { ...Object.fromEntries(rules), ...fixed }).do({
    type: "assign",
    roles,
  });
  while (!match.state.ending && !(match.at === "dusk" && match.state.round === nights)) {
    const urn = match.prompts.flatMap((prompt) => Array(weights[prompt.type] ?? 0).fill(prompt));
    const command = randomAnswer(match.state, urn[dice(urn.length)], dice);
    if (!("ruling" in command)) match = match.do(command);
  }
  return match;
}

function tally(deals: string[][], seats: number) {
  const roles = {};
  for (let seat = 1; seat <= seats; seat++) {
    roles[seat] = {};
    for (const deal of deals) roles[seat][deal[seat - 1]] = (roles[seat][deal[seat - 1]] ?? 0) + 1;
  }
  return { deals: deals.length, roles };
}

/** The solver's count and the brute force's, after each step. */
export function bothCounts(match: Match, viewer: number | "spectator") {
  return [...dealsThatFit(match, viewer)].map(([steps, fitting]) => {
    const { deals, roles, caveats } = oddsOf(observationsOf(match.steps, viewer, steps));
    return { steps, caveats, solved: { deals, roles }, forced: tally(fitting, match.state.seats) };
  });
}

/** Where the solver leaves out a deal that fits, or counts one too many and names nothing that it drops. */
export function disagreements(counts: ReturnType<typeof bothCounts>): string[] {
  return counts.flatMap(({ steps, caveats, solved, forced }) => {
    const isWider = Object.entries(forced.roles).every(([seat, held]) => {
      return Object.entries(held).every(([role, deals]) => solved.roles[seat][role] >= deals);
    });
    const agrees = caveats.length > 0 ? isWider : isDeepStrictEqual(solved, forced);
    return agrees ? [] : `step ${steps}: ${solved.deals}, not ${forced.deals}`;
  });
}
