import { spareCount } from "./board.ts";
import type { Command } from "./commands.ts";
import { isElection } from "./day/election.ts";
import { allowsExplosion } from "./day/interruptions.ts";
import { cardsToIdentify, currentCall, hasKnife, isAsked } from "./night/calls.ts";
import { owedSkill } from "./night/choices.ts";
import { unidentified } from "./seats.ts";
import { current, isNight, type Speeches } from "./stage.ts";
import type { State } from "./state.ts";

type CommandType = Command["type"];

function dueAtCall(state: State): CommandType[] {
  const call = currentCall(state);
  if (!call) return [];
  if (cardsToIdentify(state, call.id).length > 0) return ["identify"];
  if (!isAsked(state, call)) return ["pass"];
  if (owedSkill(state, call)) return ["act"];
  return hasKnife(call) ? ["act", "pack-picks", "pass"] : ["act", "pass"];
}

function dueAtDeal({ board, spare }: State): CommandType[] {
  if (spareCount(board) === 0) return ["deal", "assign", "nightfall"];
  return ["deal", "assign", spare.length > 0 ? "nightfall" : "set-aside"];
}

/** Once a day, before its first ballots. */
function pkIfDue({ sheriff, pkDays, round }: State): CommandType[] {
  return sheriff === null || pkDays.includes(round) ? [] : ["call-pk"];
}

function dueInSpeeches(state: State, speeches: Speeches): CommandType[] {
  const due: CommandType[] = speeches.order ? [] : ["order"];
  due.push("speak", "close-speeches");
  if (isElection(speeches)) due.push("withdraw");
  if (allowsExplosion(speeches)) due.push("explode");
  if (speeches.topic === "day") due.push("duel", "declare", ...pkIfDue(state));
  return due;
}

function dueByRule(state: State): CommandType[] {
  const now = current(state);
  switch (now.name) {
    case "set-up":
      return ["set-up"];
    case "roles":
      return dueAtDeal(state);
    case "dusk":
      return ["nightfall"];
    case "call":
      return dueAtCall(state);
    case "daybreak":
      return ["dawn"];
    case "stand":
      return ["stand"];
    case "speeches":
      return dueInSpeeches(state, now);
    case "vote":
      return now.poll === "exile" && !now.tied ? ["vote", ...pkIfDue(state)] : ["vote"];
    case "ballots":
      return ["declare", "pass"];
    case "accusation":
      return ["declare"];
    case "debate-vote":
      return ["settle-debate"];
    case "aftermath":
      return ["shoot", "pass"];
    case "badge":
      return ["pass-badge"];
    case "night":
    case "over":
      return [];
  }
}

/** Talk, claims and rulings, which the round never waits for. A night is ruled on at its dawn. */
function dueByChoice(state: State): CommandType[] {
  if (state.ending || state.round === 0 || unidentified(state).length > 0) return [];
  if (isNight(state)) return ["whisper", "call-result", "disqualify"];
  const due: CommandType[] = ["claim"];
  const pause = state.interlude?.name;
  // Nobody leaves in the middle of last words, a debate or a count.
  const mayLeave =
    pause !== "speeches" && pause !== "debate-vote" && state.stage.name !== "ballots";
  if (mayLeave) due.push("put-out");
  if (state.election.status === "closed" && pause !== "badge") due.push("move-badge");
  return mayLeave ? [...due, "call-result", "disqualify"] : [...due, "call-result"];
}

/** The kinds of command that fit this point of the match. */
export function dueCommands(state: State): CommandType[] {
  return [...dueByRule(state), ...dueByChoice(state)];
}
