import type { Command } from "./commands.ts";
import { isElection } from "./day/election.ts";
import { owedSkill } from "./night/act.ts";
import { calledRole, cardsToIdentify, hasKnife } from "./night/calls.ts";
import { unidentified } from "./seats.ts";
import { current, isNight, type Speeches } from "./stage.ts";
import type { State } from "./state.ts";

type CommandType = Command["type"];

function dueAtCall(state: State): CommandType[] {
  const role = calledRole(state);
  if (!role) return [];
  if (cardsToIdentify(state, role.id).length > 0) return ["identify"];
  if (owedSkill(state, role)) return ["act"];
  return hasKnife(role) ? ["act", "pack-picks", "pass"] : ["act", "pass"];
}

function dueInSpeeches(speeches: Speeches): CommandType[] {
  const due: CommandType[] = speeches.order ? [] : ["order"];
  due.push("speak", "close-speeches");
  if (isElection(speeches)) due.push("withdraw");
  if (speeches.topic !== "last-words") due.push("explode");
  if (speeches.topic === "day") due.push("duel");
  return due;
}

function dueByRule(state: State): CommandType[] {
  const now = current(state);
  switch (now.name) {
    case "set-up":
      return ["set-up"];
    case "roles":
      return ["deal", "assign", "nightfall"];
    case "dusk":
      return ["nightfall"];
    case "call":
      return dueAtCall(state);
    case "daybreak":
      return ["dawn"];
    case "stand":
      return ["stand"];
    case "speeches":
      return dueInSpeeches(now);
    case "vote":
      return ["vote"];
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
  if (isNight(state)) return ["whisper", "call-result"];
  const due: CommandType[] = ["claim"];
  const pause = state.interlude?.name;
  if (pause !== "speeches") due.push("put-out");
  if (state.election.status === "closed" && pause !== "badge") due.push("move-badge");
  return [...due, "call-result"];
}

/** The kinds of command that fit this point of the match. */
export function dueCommands(state: State): CommandType[] {
  return [...dueByRule(state), ...dueByChoice(state)];
}
