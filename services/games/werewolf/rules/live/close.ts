import type { Seat } from "../../../../engine/contract.ts";
import { type Dice, drawOne, shuffle } from "../../../../engine/dice.ts";
import type { HeldAnswer } from "../../../../engine/live/rules.ts";
import type { Command } from "../commands.ts";
import { skipCommand } from "../corrections.ts";
import { debateVoters } from "../day/electorate.ts";
import { declarePrompts } from "../day/prompts.ts";
import { needsOrder, nextUp, speakingOrders } from "../day/speaking-order.ts";
import type { Fact } from "../facts.ts";
import { attemptOn } from "../night/act.ts";
import { currentCall, hasKnife, type NightCall } from "../night/calls.ts";
import {
  cardsFor,
  choiceFault,
  isUsable,
  owedSkill,
  seatsNamed,
  targetsOf,
} from "../night/choices.ts";
import { findPrompt } from "../prompts.ts";
import { inOrder } from "../seats.ts";
import { seatCountOf } from "../skills/index.ts";
import { current, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";

type Answers = readonly HeldAnswer<Command, Fact>[];

/** A skill that has to be used falls by lot. */
function unanswered(state: State, call: NightCall, dice: Dice): Command {
  if (!owedSkill(state, call)) return { type: "pass" };
  const usable = call.skills.filter((skill) => isUsable(state, call, skill));
  const skill = usable.length > 1 ? drawOne(usable, dice) : usable[0];
  if (!skill) return { type: "pass" };
  const act = { type: "act", skill: skill.id } as const;
  if (skill.cards) return { ...act, card: drawOne(cardsFor(state, skill), dice) };
  const { least } = seatCountOf(skill);
  const targets = targetsOf(state, call, skill);
  if (least === 1) return { ...act, target: drawOne(targets, dice) };
  return least === 0 ? act : { ...act, targets: inOrder(shuffle(targets, dice).slice(0, least)) };
}

/** The seat that an act names, whichever of its fields has it. */
function pickOf(command: Command): Seat | null {
  return (command.type === "act" && seatsNamed(command)[0]) || null;
}

/** A knife that the rules write as no kill is played as an attempt. */
export function asPlayed(state: State, command: Command): Command {
  const call = currentCall(state);
  const attempt = pickOf(command);
  if (!call || command.type !== "act" || attempt === null) return command;
  const skill = call.skills.find(({ id }) => id === command.skill);
  if (!skill || choiceFault(state, call, skill, command)) return command;
  return attemptOn(state, call, attempt)?.skill === skill.id ? { type: "pass", attempt } : command;
}

/** The answer, with any overruling that the judge gave it. */
function commandOf({ command, facts }: Answers[number]): Command {
  const fact = facts.find((each) => each.type === "acted");
  if (command.type !== "act" || !fact?.overruled) return command;
  const { finding, role, answer } = fact.act;
  if (role !== undefined) return { ...command, shown: { role } };
  return { ...command, shown: finding ? { finding } : { answer } };
}

/** Where several are awake, one who gave no answer is not counted. */
function closeCall(state: State, call: NightCall, answers: Answers, dice: Dice): Command {
  const picks = answers.map(({ seat, command }) => [seat, pickOf(command)] as const);
  const [first] = answers;
  if (!first) return unanswered(state, call, dice);
  if (new Set(picks.map(([, target]) => target)).size === 1)
    return asPlayed(state, commandOf(first));
  if (hasKnife(call)) return { type: "pack-picks", picks: Object.fromEntries(picks) };
  const backers = picks.map(([, target]) => picks.filter((pick) => pick[1] === target).length);
  const favourites = answers.filter((_, place) => backers[place] === Math.max(...backers));
  return commandOf(drawOne(favourites, dice) ?? first);
}

/** An accusation has to be made, so it too falls by lot. */
function closeAccusation(state: State, seat: Seat, dice: Dice): Command {
  const prompt = findPrompt(declarePrompts(state, [seat]), "declare");
  if (!prompt) throw new Error("An accusation is due that nobody can make.");
  return {
    type: "declare",
    skill: prompt.skill,
    seat,
    target: drawOne(prompt.targets ?? [], dice),
  };
}

function closeTurn(state: State, speeches: Speeches, dice: Dice): Command {
  const order = needsOrder(state, speeches) && drawOne(speakingOrders(state, speeches), dice);
  if (order) return { type: "order", first: order.first, direction: order.direction };
  const seat = nextUp(state, speeches);
  return seat === null ? { type: "close-speeches" } : { type: "speak", seat };
}

export function close(state: State, answers: Answers, dice: Dice): Command {
  const now = current(state);
  const commands = answers.map(({ command }) => command);
  switch (now.name) {
    case "roles":
      return { type: "deal" };
    case "call": {
      const call = currentCall(state);
      return call ? closeCall(state, call, answers, dice) : { type: "pass" };
    }
    case "accusation":
      return closeAccusation(state, now.seat, dice);
    case "debate-vote": {
      const ayes = commands.filter((command) => command.type === "settle-debate" && command.won);
      return { type: "settle-debate", won: ayes.length > debateVoters(state, now).length / 2 };
    }
    case "stand": {
      const seats = commands.flatMap((command) => (command.type === "stand" ? command.seats : []));
      return { type: "stand", seats: seats.sort((one, other) => one - other) };
    }
    case "speeches":
      return closeTurn(state, now, dice);
    case "vote": {
      const ballots = commands.map((command) => (command.type === "vote" ? command.ballots : {}));
      return { type: "vote", ballots: Object.assign({}, ...ballots) };
    }
    case "badge":
      return { type: "pass-badge", to: null };
    default:
      return skipCommand(state) ?? { type: "pass" };
  }
}
