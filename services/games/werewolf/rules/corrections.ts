import type { Seat } from "../../../engine/contract.ts";
import type { Edit, Step } from "../../../engine/history/events.ts";
import type { RoleId } from "../roles/role.ts";
import type { Command } from "./commands.ts";
import { dueCommands } from "./due.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { unidentified } from "./seats.ts";
import { callId, current, type Interlude, type RoundStage } from "./stage.ts";
import { type Holding, initialState, type State } from "./state.ts";

// What a correction needs in order to play a match's later steps again.

function placeOf(stage: RoundStage | Interlude): string {
  if (stage.name === "call") return stage.before ? `who-is-${stage.role}` : callId(stage);
  if (stage.name === "speeches") return stage.topic;
  if (stage.name === "vote") return `${stage.poll}-${stage.tied ? "second-vote" : "vote"}`;
  return stage.name;
}

export function positionKey(state: State): string {
  return `${state.round}/${placeOf(state.stage)}/${placeOf(current(state))}`;
}

const skipTypes = ["pass", "close-speeches", "dawn", "nightfall"] as const;

export function skipCommand(state: State): Command | null {
  // Before the deal, nightfall decides something: that the roles are entered during the night.
  if (state.stage.name === "roles") return null;
  const due = dueCommands(state);
  const type = skipTypes.find((candidate) => due.includes(candidate));
  return type ? { type } : null;
}

export function withDraws(command: Command, facts: readonly Fact[]): Command {
  if (command.type === "deal") {
    const holdings = facts.flatMap((fact) => (fact.type === "dealt" ? fact.holdings : []));
    return { type: "assign", roles: holdings.map(({ role }) => role) };
  }
  if (command.type !== "pack-picks") return command;
  const [knife] = facts.flatMap((fact) => {
    if (fact.type === "passed") return fact.attempt ?? [];
    return fact.type === "acted" ? fact.act : [];
  });
  return { ...command, lot: knife?.target ?? null };
}

type Steps = readonly Step<Command, Fact>[];

function dealtIn(steps: Steps): Holding[] {
  return steps
    .flatMap(({ facts }) => facts.flatMap((fact) => (fact.type === "dealt" ? fact.holdings : [])))
    .sort((one, other) => one.seat - other.seat);
}

/** Cards that were entered as eyes opened were asked for at different calls: one entry replaces all. */
function asOneAssignment(steps: Steps, roles: readonly RoleId[]): Edit<Command>[] {
  const assign = { type: "assign", roles } as const;
  const start = steps.find(({ command }) => ["deal", "assign", "nightfall"].includes(command.type));
  return steps.flatMap(({ id, command }): Edit<Command>[] => {
    if (id === start?.id) {
      return [{ step: id, commands: command.type === "nightfall" ? [assign, command] : [assign] }];
    }
    return ["set-aside", "identify"].includes(command.type) ? [{ step: id, commands: [] }] : [];
  });
}

/** An act that may not be passed over, were the exchange to make it illegal, would hide the later entries. */
function hasOwedActAmongEntries(steps: Steps): boolean {
  const lastEntry = steps.findLastIndex(({ command }) => command.type === "identify");
  let state = initialState;
  let hasOwedAct = false;
  for (const { command, facts } of steps.slice(0, lastEntry + 1)) {
    if (command.type === "act" && skipCommand(state) === null) hasOwedAct = true;
    state = facts.reduce(evolve, state);
  }
  return hasOwedAct && unidentified(state).length === 0;
}

/** The edits that exchange the cards of two seats, however the roles were entered. */
export function swapRoles(steps: Steps, one: Seat, other: Seat): Edit<Command>[] {
  const swap = (seat: Seat): Seat => {
    if (seat === one) return other;
    return seat === other ? one : seat;
  };
  if (hasOwedActAmongEntries(steps)) {
    const dealt = dealtIn(steps);
    return asOneAssignment(
      steps,
      dealt.map(({ seat, role }) => dealt[swap(seat) - 1]?.role ?? role),
    );
  }
  return steps.flatMap((step): Edit<Command>[] => {
    const command = withDraws(step.command, step.facts);
    if (command.type === "assign") {
      const roles = command.roles.map((role, index) => command.roles[swap(index + 1) - 1] ?? role);
      return [{ step: step.id, commands: [{ type: "assign", roles }] }];
    }
    if (command.type !== "identify") return [];
    if (command.holdings.every(({ seat }) => swap(seat) === seat)) return [];
    const holdings = command.holdings.map(({ seat, role }) => ({ seat: swap(seat), role }));
    return [{ step: step.id, commands: [{ type: "identify", holdings }] }];
  });
}

/** The edits that give a seat one of the spare cards, and leave its own spare. Every card must be known. */
export function swapWithSpare(steps: Steps, seat: Seat, card: RoleId): Edit<Command>[] {
  const roles = dealtIn(steps).map((held) => (held.seat === seat ? card : held.role));
  return asOneAssignment(steps, roles);
}
