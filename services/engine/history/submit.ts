import { evolveAll, type Game, type Typed } from "../contract.ts";
import { decideLive } from "../live/decide.ts";
import { accept, type Decision, type Refusal, type Refused, refuse } from "../refusal.ts";
import { eventCapacity, eventCount, eventLimit, fitsInLog } from "./capacity.ts";
import { type CommandContext, rewrite } from "./correction.ts";
import { giveFoul, withdrawFoul } from "./decide-foul.ts";
import {
  type Actor,
  type Correct,
  type CorrectResult,
  isOpening,
  isRecordCommand,
  type MatchEvent,
  type Open,
  type OpenResult,
  type RecordCommand,
  type RecordFact,
  type Seating,
  type Submission,
} from "./events.ts";
import { applyEvent, type MatchRecord, reseated } from "./record.ts";
import * as refusals from "./refusals.ts";
import { addRemark, removeRemark } from "./remark.ts";
import { completeResult, isResultFault, type ResultRules } from "./result-only.ts";
import { outlineOf, stopFault } from "./status.ts";

export interface Accepted<State = unknown, Command = Typed, Fact = Typed> {
  readonly ok: true;
  readonly event: MatchEvent<Command, Fact>;
  /** The record with the event applied. */
  readonly record: MatchRecord<State, Command, Fact>;
}

function seatingFault(
  seats: number,
  players: readonly Seating[],
  changes: readonly Seating[],
): Refusal | null {
  for (const [index, { seat }] of changes.entries()) {
    if (seat < 1 || seat > seats) return refusals.noSuchSeat(seat);
    const firstMention = changes.findIndex((change) => change.seat === seat);
    if (firstMention < index) return refusals.seatListedTwice(seat);
  }
  const seated = reseated(players, changes).map(({ player }) => player);
  return new Set(seated).size < seated.length ? refusals.playerSeatedTwice : null;
}

/** What either opening says of the match, besides its play. */
function particulars(
  { title, playedOn, kind, players }: Open<unknown> | OpenResult,
  judge: Actor,
): RecordFact<never, never>[] {
  return [
    { type: "described", title, playedOn },
    { type: "classified", kind },
    { type: "seated", players },
    { type: "judge-appointed", judge },
  ];
}

function open<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  command: Open<Command>,
  context: CommandContext,
): Decision<RecordFact<Command, Fact>> {
  const setUp = game.decide(game.initialState, command.setUp, context);
  if (!setUp.ok) return setUp;
  const { seats } = game.outline(evolveAll(game, game.initialState, setUp.facts));
  const fault = seatingFault(seats, [], command.players);
  if (fault) return refuse(fault);
  const { id, actor, now: at } = context;
  const step = { id, actor, at, command: command.setUp, facts: setUp.facts };
  return accept<RecordFact<Command, Fact>>(
    { type: "opened", step, ...(command.bots && { bots: true }) },
    ...particulars(command, actor),
  );
}

function openResult(
  rules: ResultRules,
  command: OpenResult,
  actor: Actor,
): Decision<RecordFact<never, never>> {
  const result = completeResult(rules, command.result);
  if (isResultFault(result)) return refuse(result.refusal);
  const fault = seatingFault(result.seats.length, [], command.players);
  if (fault) return refuse(fault);
  return accept({ type: "reported", result }, ...particulars(command, actor));
}

function correctResult(
  rules: ResultRules,
  record: Pick<MatchRecord, "bareResult">,
  command: CorrectResult,
): Decision<RecordFact<never, never>> {
  if (!record.bareResult) return refuse(refusals.hasPlay);
  const result = completeResult(rules, command.result);
  if (isResultFault(result)) return refuse(result.refusal);
  if (result.seats.length !== record.bareResult.seats.length) return refuse(refusals.seatsChanged);
  return accept({ type: "reported", result });
}

/** All that can be done to a match with only a result. */
const aboutResult: ReadonlySet<string> = new Set<RecordCommand["type"]>([
  "correct-result",
  "reseat",
  "describe",
  "classify",
  "take-over",
]);

function correct<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  command: Correct<Command>,
  context: CommandContext,
): Decision<RecordFact<Command, Fact>> {
  const rewritten = rewrite(game, record, command.edits, context);
  if (!rewritten.ok) return rewritten;
  const dropped = rewritten.dropped.map((step) => step.id);
  if (dropped.length > command.dropping) return refuse(refusals.dropsSteps(dropped.length));
  return accept({ type: "corrected", from: rewritten.from, steps: rewritten.steps, dropped });
}

function decideRecord<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  command: RecordCommand<Command>,
  context: CommandContext,
): Decision<RecordFact<Command, Fact>> {
  switch (command.type) {
    case "open":
      return record.length > 0 ? refuse(refusals.alreadyOpen) : open(game, command, context);
    case "open-result":
      if (record.length > 0) return refuse(refusals.alreadyOpen);
      return openResult(game.results, command, context.actor);
    case "correct-result":
      return correctResult(game.results, record, command);
    case "correct":
      return correct(game, record, command, context);
    case "add-remark":
      return addRemark(game, record, command, context);
    case "remove-remark":
      return removeRemark(game, record, command);
    case "undo": {
      const undo = record.undos.at(-1);
      if (!undo) return refuse(refusals.nothingToUndo);
      return accept({ type: "retracted", event: undo.event });
    }
    case "annotate":
      if (!record.steps.some((step) => step.id === command.step)) {
        return refuse(refusals.noSuchStep);
      }
      return accept({ type: "annotated", step: command.step, note: command.note });
    case "give-foul":
      return giveFoul(record, command, { id: context.id, seats: outlineOf(game, record).seats });
    case "withdraw-foul":
      return withdrawFoul(record, command);
    case "reseat": {
      const { seats } = outlineOf(game, record);
      const fault = seatingFault(seats, record.players, command.players);
      return fault ? refuse(fault) : accept({ type: "seated", players: command.players });
    }
    case "describe":
      return accept({ type: "described", title: command.title, playedOn: command.playedOn });
    case "classify": {
      const classified = { type: "classified", kind: command.kind } as const;
      // Voiding opens the roles, so a room must not play on.
      const breaksOff = command.kind === "void" && record.live && !game.outline(record.state).over;
      if (!breaksOff) return accept(classified);
      return accept<RecordFact<Command, Fact>>(classified, { type: "broke-off" });
    }
    case "take-over":
      return accept({ type: "judge-appointed", judge: context.actor });
    default:
      return decideLive(game, record, command, context);
  }
}

/**
 * The one way to change a match, on the server and in the console alike. Who may send what, and
 * whether this id was seen before, is for the caller to know.
 */
export function submit<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  { id, prompt, command }: Submission<Command>,
  sender: Omit<CommandContext, "id">,
): Accepted<State, Command, Fact> | Refused {
  if (record.length === 0 && !isOpening(command)) return refuse(refusals.notOpen);
  if (record.bareResult && !aboutResult.has(command.type)) return refuse(refusals.resultOnly);
  const stopped = stopFault(game, record, command);
  if (stopped) return refuse(stopped);
  if (prompt !== undefined && prompt !== record.promptId) return refuse(refusals.stalePrompt);

  const { now, dice, actor } = sender;
  const decision = isRecordCommand(command)
    ? decideRecord(game, record, command, { id, now, dice, actor })
    : game.decide(record.state, command, sender);
  if (!decision.ok) return decision;
  const event = { id, actor, at: now, command, facts: decision.facts } as MatchEvent<Command, Fact>;
  const after = applyEvent(game, record, event);
  if (!fitsInLog(game, { command, before: record, after }, eventCount(after), eventCapacity)) {
    return refuse(refusals.logFull(eventLimit));
  }
  return { ok: true, event, record: after };
}
