import type { Seat } from "../../../../services/engine/contract.ts";
import { type Dice, seededDice, shuffle } from "../../../../services/engine/dice.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import {
  boardFault,
  deckOf,
  makeBoard,
  seatsOf,
} from "../../../../services/games/werewolf/rules/board.ts";
import type { CardChoice, Command } from "../../../../services/games/werewolf/rules/commands.ts";
import {
  type HouseRules,
  switches,
  switchNames,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import type { Prompt, PromptOf } from "../../../../services/games/werewolf/rules/prompts.ts";
import {
  allSeats,
  enfranchised,
  inOrder,
  isBarred,
  living,
} from "../../../../services/games/werewolf/rules/seats.ts";
import { drawSpare, without } from "../../../../services/games/werewolf/rules/spare.ts";
import type { Claim, State } from "../../../../services/games/werewolf/rules/state.ts";
import { cardsOf, Match } from "./match.ts";

export function one<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(items.length)] as Item;
}

function some<Item>(items: readonly Item[], most: number, dice: Dice): Item[] {
  return shuffle(items, dice).slice(0, dice(most + 1));
}

/** Any roles at all, with `wanted` among them. */
export function mixedBoard(dice: Dice, wanted: readonly CardChoice[] = []): readonly CardChoice[] {
  const roles = builtInRoles.slice(2).map(({ id }) => id);
  const extras = `${roles.join(" ")} hunter wolf-king god:小女孩 wolf:狼兄 villager:老流氓`;
  const special = [...wanted, ...some(cardsOf(extras), 9, dice)];
  const cards = makeBoard(special);
  const wolves = dice(4) + (cards.some(({ group }) => group === "wolf") ? 0 : 1);
  const fewest = cards.some(({ group }) => group !== "wolf") ? 0 : 1;
  const villagers = Math.max(dice(6), 6 - wolves - seatsOf(special), fewest);
  const plain = [
    { role: "werewolf", count: wolves },
    { role: "villager", count: villagers },
  ];
  const board = [...special, ...plain.filter(({ count }) => count > 0)];
  if (!boardFault(board)) return board;
  return wanted.length > 0 ? mixedBoard(dice, wanted) : randomBoard(dice);
}

function randomBoard(dice: Dice): readonly CardChoice[] {
  return dice(2) === 0 ? one(presets, dice).board : mixedBoard(dice);
}

export function randomRules(dice: Dice): Partial<HouseRules> {
  // Half of the switches keep their defaults, which are what most tables play.
  const chosen = switchNames.filter(() => dice(2) === 0);
  const rules = chosen.map((name) => [name, one<unknown>(switches[name], dice)]);
  return Object.fromEntries(rules);
}

function randomSetUp(dice: Dice): Command {
  const rules = randomRules(dice);
  return { type: "set-up", board: randomBoard(dice), rules };
}

function randomClaim(state: State, seats: readonly Seat[], dice: Dice): Claim {
  const seat = one(seats, dice);
  const target = one(allSeats(state), dice);
  const claims: Claim[] = [
    { kind: "role", seat, role: one(state.board, dice).role },
    { kind: "check", seat, target, finding: dice(2) ? "wolf" : "good" },
    { kind: "plan", seat, targets: shuffle(allSeats(state), dice).slice(0, 1 + dice(3)) },
    { kind: "side", seat, target },
  ];
  if (seat === state.sheriff && enfranchised(state).includes(target)) {
    claims.push({ kind: "call", seat, target });
  }
  return one(claims, dice);
}

function randomVote(prompt: PromptOf<"vote">, dice: Dice): Command {
  // Few targets make ties common.
  const favourites = [...shuffle(prompt.targets, dice).slice(0, 2), null];
  const cast = prompt.voters.filter(() => dice(10) > 0);
  const ballots = Object.fromEntries(cast.map((voter) => [voter, one(favourites, dice)]));
  if (dice(15) > 0) return { type: "vote", ballots };
  const ruling = { seat: one([...prompt.rulable, null], dice), reason: { text: "a ruled vote" } };
  return { type: "vote", ballots: dice(2) ? ballots : null, ruling };
}

function randomAct({ skill, targets, count, cards }: PromptOf<"act">, dice: Dice): Command {
  if (cards) return { type: "act", skill, card: one(cards, dice) };
  if (!count) return { type: "act", skill, target: one(targets, dice) };
  if (count.most === 0) return { type: "act", skill };
  const named = shuffle(targets, dice).slice(0, count.least + dice(count.most - count.least + 1));
  return { type: "act", skill, targets: inOrder(named) };
}

/** A legal answer to `prompt`, made from the choices that it offers. */
export function randomAnswer(state: State, prompt: Prompt, dice: Dice): Command {
  const reason = { text: `理由 ${dice(100)}` };
  const { type } = prompt;
  switch (type) {
    case "set-up":
      return randomSetUp(dice);
    case "assign": {
      const deck = deckOf(prompt.cards);
      return { type, roles: shuffle(without(deck, drawSpare(prompt.cards, deck, dice)), dice) };
    }
    case "set-aside":
      return { type, cards: drawSpare(prompt.cards, deckOf(prompt.cards), dice) };
    case "declare": {
      const { skill, seat, targets } = prompt;
      return targets ? { type, skill, seat, target: one(targets, dice) } : { type, skill, seat };
    }
    case "settle-debate":
      return { type, won: dice(2) === 0 };
    case "disqualify":
      return { type, seats: [one(prompt.seats, dice)] };
    case "identify": {
      const seats = shuffle(prompt.seats, dice);
      const holdings = deckOf(prompt.cards).map((role, index) => {
        return { seat: seats[index] as Seat, role };
      });
      return { type, holdings };
    }
    case "act":
      return randomAct(prompt, dice);
    case "pack-picks": {
      const wishes = [...shuffle(prompt.targets, dice).slice(0, 2), null];
      return {
        type,
        picks: Object.fromEntries(prompt.pack.map((wolf) => [wolf, one(wishes, dice)])),
      };
    }
    case "dawn":
      return dice(15)
        ? { type }
        : { type, ruling: { deaths: some(prompt.seats, 2, dice), reason } };
    case "stand":
      return { type, seats: some(prompt.seats, dice(8) ? 6 : 18, dice) };
    case "withdraw":
      return { type, seat: one(prompt.seats, dice) };
    case "explode": {
      const seat = one(prompt.seats, dice);
      const take = one([...living(state), seat], dice);
      return take !== seat && prompt.takers.includes(seat) ? { type, seat, take } : { type, seat };
    }
    case "order": {
      const { first, direction } = one(prompt.orders, dice);
      return { type, first, direction };
    }
    case "speak": {
      const seat = prompt.next ?? one(prompt.seats, dice);
      return dice(3) || isBarred(state, "words", seat)
        ? { type, seat }
        : { type, seat, speech: { text: "我是好人。" }, seconds: 42 };
    }
    case "vote":
      return randomVote(prompt, dice);
    case "shoot":
    case "duel":
      return { type, seat: one(prompt.seats, dice), target: one(prompt.targets, dice) };
    case "pass-badge":
      return { type, to: one([...prompt.heirs, null], dice) };
    case "move-badge": {
      const heirs = state.sheriff === null ? prompt.heirs : [...prompt.heirs, null];
      return { type, to: one(heirs, dice), reason };
    }
    case "claim":
      return { type, claim: randomClaim(state, prompt.seats, dice) };
    case "put-out":
      return { type, seats: shuffle(prompt.seats, dice).slice(0, 1 + dice(2)), reason };
    case "call-result": {
      const winner = one(["wolves", "good", "other"] as const, dice);
      if (winner !== "other") return { type, winner, reason };
      return { type, winner, winners: shuffle(allSeats(state), dice).slice(0, 2), reason };
    }
    default:
      return { type };
  }
}

const weights: Partial<Record<Prompt["type"], number>> = {
  act: 400,
  shoot: 400,
  "pack-picks": 60,
  withdraw: 40,
  claim: 25,
  explode: 15,
  duel: 30,
  declare: 60,
  "call-pk": 15,
  disqualify: 1,
  "put-out": 3,
  "move-badge": 3,
};

function weightOf(state: State, { type }: Prompt): number {
  if (type !== "call-result") return weights[type] ?? 100;
  // Where the rules can end a match they are left to, nearly always.
  return state.rules.winRule === "judge" ? state.round ** 2 : Number(state.round === 2);
}

export function randomCommand({ state, prompts }: Match, dice: Dice): Command {
  let drawn = dice(prompts.reduce((sum, prompt) => sum + weightOf(state, prompt), 0));
  for (const prompt of prompts) {
    drawn -= weightOf(state, prompt);
    if (drawn < 0) return randomAnswer(state, prompt, dice);
  }
  throw new Error("The match is not over, and offers nothing to do.");
}

/** Plays to the end. `each` sees the match before every command. */
export function playOut(
  start: Match,
  choose: (match: Match) => Command,
  each?: (match: Match) => void,
): Match {
  let match = start;
  while (!match.state.ending) {
    if (match.steps.length > 3_000) throw new Error(`A match does not end, at "${match.at}".`);
    each?.(match);
    match = match.do(choose(match));
  }
  return match;
}

/** A whole match on a random board, played from its prompts alone, with rulings and claims. */
export function randomMatch(seed: number, each?: (match: Match) => void): Match {
  const dice = seededDice(seed);
  return playOut(new Match(), (match) => randomCommand(match, dice), each);
}
