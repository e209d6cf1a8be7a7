import type { Game, Typed } from "../contract.ts";
import { accept, type Decision, refusal, refuse } from "../refusal.ts";
import type { CommandContext } from "./correction.ts";
import type { AddRemark, RecordFact, RemoveRemark } from "./events.ts";
import { type MatchRecord, stateAfter } from "./record.ts";
import { noSuchStep } from "./refusals.ts";

// No later step depends on a remark, so unlike a correction it leaves them all as they are.

const notOver = refusal(
  "not-over",
  "This can be done only once the match is over.",
  "对局结束后才能这样操作。",
);

const notARemark = refusal(
  "not-a-remark",
  "That step affects the play, so it takes a correction.",
  "这一步会影响对局进程，请用更正来修改。",
);

export function addRemark<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  { state, steps }: MatchRecord<State, Command, Fact>,
  { before, command }: AddRemark<Command>,
  context: CommandContext,
): Decision<RecordFact<Command, Fact>> {
  if (!game.outline(state).over) return refuse(notOver);
  if (!game.isRemark?.(command)) return refuse(notARemark);
  const place = steps.findIndex(({ id }) => id === before);
  if (place < 0) return refuse(noSuchStep);
  const decision = game.decide(stateAfter(game, steps.slice(0, place)), command, context);
  if (!decision.ok) return decision;
  // The event says when it was written down. The step keeps the match's own times in order.
  const at = steps[place - 1]?.at ?? context.now;
  const step = { id: context.id, actor: context.actor, at, command, facts: decision.facts };
  return accept({ type: "remark-added", before, step });
}

export function removeRemark<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  { state, steps }: MatchRecord<State, Command, Fact>,
  { step }: RemoveRemark,
): Decision<RecordFact<Command, Fact>> {
  if (!game.outline(state).over) return refuse(notOver);
  const command = steps.find(({ id }) => id === step)?.command;
  if (!command) return refuse(noSuchStep);
  return game.isRemark?.(command) ? accept({ type: "remark-removed", step }) : refuse(notARemark);
}
