import type { Context } from "../../../engine/contract.ts";
import type { Dice } from "../../../engine/dice.ts";
import { type Decision, refusal, refuse } from "../../../engine/refusal.ts";
import { answersFault, chosenOf } from "./answers.ts";
import { arrange } from "./arrange.ts";
import { callResult, cast, kill } from "./cast.ts";
import type { Answer, Command, CommandOf } from "./commands.ts";
import type { Fact } from "./facts.ts";
import { Play } from "./flows/play.ts";
import { loadedDice, resume, runFrom } from "./flows/run.ts";
import { defaultOptions, seatLimits } from "./options.ts";
import type { State } from "./state.ts";

const matchOver = refusal("match-over", "The match is already over.", "对局已经结束了。");
const notNow = refusal("not-now", "That cannot be done now.", "现在不能这样操作。");
const tableSize = refusal(
  "table-size",
  `A table has ${seatLimits.least} to ${seatLimits.most} seats.`,
  `一桌须有 ${seatLimits.least} 至 ${seatLimits.most} 人。`,
);

/** The kinds of command that fit this point of the match. */
export function dueCommands({ ending, players, physical, asking }: State): Command["type"][] {
  if (ending) return [];
  if (players.length === 0) return ["set-up"];
  if (asking) return ["choose", "pass", "gather", "call-result"];
  if (!physical) return ["deal", "arrange"];
  return players[0]?.general ? ["kill", "call-result"] : ["cast"];
}

function setUp({ seats, options, physical = false }: CommandOf<"set-up">): Decision<Fact> {
  if (seats < seatLimits.least || seats > seatLimits.most) return refuse(tableSize);
  const facts: Fact[] = [
    { type: "table-set", seats, options: { ...defaultOptions, ...options }, physical },
  ];
  return { ok: true, facts };
}

function begin(state: State, command: CommandOf<"deal" | "arrange">, dice: Dice): Decision<Fact> {
  const play = new Play(state, dice);
  const fault = command.type === "arrange" && arrange(play, command);
  return fault ? refuse(fault) : { ok: true, facts: runFrom(play).advance(null, dice) };
}

function answer(state: State, given: readonly Answer[], dice: Dice): Decision<Fact> {
  const { asking } = state;
  if (!asking) return refuse(notNow);
  const answers = given.map(chosenOf);
  const fault = answersFault(state, asking, answers);
  if (fault) return refuse(fault);
  answers.sort((one, other) => asking.seats.indexOf(one.seat) - asking.seats.indexOf(other.seat));
  return { ok: true, facts: resume(state, asking, answers, dice) };
}

export function decide(state: State, command: Command, context: Context): Decision<Fact> {
  if (!dueCommands(state).includes(command.type)) return refuse(state.ending ? matchOver : notNow);
  const throws = "throws" in command ? command.throws : undefined;
  const dice = throws ? loadedDice(throws, context.dice) : context.dice;
  switch (command.type) {
    case "set-up":
      return setUp(command);
    case "deal":
    case "arrange":
      return begin(state, command, dice);
    case "choose":
      return answer(state, [command], dice);
    case "pass":
      return answer(state, [], dice);
    case "gather":
      return answer(state, command.answers, dice);
    case "cast":
      return cast(state, command);
    case "kill":
      return kill(state, command);
    case "call-result":
      return callResult(state, command);
  }
}
