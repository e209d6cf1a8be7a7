import { type Dice, drawOne } from "../../../../engine/dice.ts";
import type { HeldAnswer } from "../../../../engine/live/rules.ts";
import type { Command } from "../commands.ts";
import { skipCommand } from "../corrections.ts";
import { needsOrder, nextUp, speakingOrders } from "../day/speaking-order.ts";
import type { Fact } from "../facts.ts";
import { owedSkill, targetsOf } from "../night/act.ts";
import { calledRole } from "../night/calls.ts";
import { current, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";

type Answers = readonly HeldAnswer<Command, Fact>[];

/** A skill that has to be used falls on a seat by lot. */
function unanswered(state: State, dice: Dice): Command {
  const role = calledRole(state);
  const skill = role && owedSkill(state, role);
  const target = skill && drawOne(targetsOf(state, role, skill), dice);
  return skill && target ? { type: "act", skill: skill.id, target } : { type: "pass" };
}

/** Only the pack gives several answers. A wolf who gave none is not counted. */
function closeCall(state: State, answers: Answers, dice: Dice): Command {
  const picks = answers.map(({ seat, command }) => {
    return [seat, command.type === "act" ? command.target : null] as const;
  });
  const agreed = new Set(picks.map(([, target]) => target)).size <= 1;
  if (!agreed) return { type: "pack-picks", picks: Object.fromEntries(picks) };
  return answers[0]?.command ?? unanswered(state, dice);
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
    case "call":
      return closeCall(state, answers, dice);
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
