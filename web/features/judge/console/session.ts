import { useEffect, useState } from "react";
import type { Game, Typed } from "../../../../services/engine/contract.ts";
import type { Submission } from "../../../../services/engine/history/events.ts";
import type { MatchRecord } from "../../../../services/engine/history/record.ts";
import { stopOf } from "../../../../services/engine/history/status.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { Names } from "../../../../services/matches/replies.ts";
import { useWakeLock } from "../../../shared/ui/use-wake-lock.ts";
import type { ConfirmedLog } from "../outbox/local-log.ts";
import type { Outbox, OutboxSnapshot } from "../outbox/outbox.ts";
import type { OutboxStore } from "../outbox/store.ts";
import { useOutbox } from "../outbox/use-outbox.ts";
import { useHideRoles } from "./hide-roles.tsx";
import type { Judge } from "./judge.ts";
import { useOfflinePage } from "./use-offline-page.ts";

export interface ConsoleProps {
  path: string;
  log: ConfirmedLog;
  store: OutboxStore;
  /** The reader is no longer this match's judge, or no longer signed in. */
  onShutOut: () => void;
}

/** The dialogs that every game's console has. */
interface SharedDialog {
  readonly name: "menu" | "players" | "details" | "screen" | "broadcast" | "unsent";
}

/** A `Task` takes the place of the match's own question until it is done or given up. */
export interface ConsoleSession<State, Command extends Typed, Fact extends Typed, Task, Dialog>
  extends Omit<Judge, "enter" | "closeDialog"> {
  readonly record: MatchRecord<State, Command, Fact>;
  readonly outbox: Outbox<State, Command, Fact>;
  readonly snapshot: OutboxSnapshot<State, Command, Fact>;
  /** Why the rules refused what was last entered. */
  readonly refusal: Wording | null;
  readonly task: Task | null;
  readonly dialog: Dialog | SharedDialog | null;
  /** False if the rules refuse it, which the console then says. */
  enter(command: Submission<Command>["command"], extra?: { note?: string; names?: Names }): boolean;
  start(task: Task | null): void;
  open(dialog: Dialog | SharedDialog | null): void;
}

/** These hold wherever the match has got to, so another device's move need not refuse them. */
function isTimeless(command: Typed): boolean {
  const { type } = command;
  if ("withStep" in command) return false;
  return ["annotate", "reseat", "describe", "classify", "give-foul", "withdraw-foul"].includes(
    type,
  );
}

/** The match in its judge's hands. `game` must be the one that the log is of. */
export function useConsoleSession<State, Command extends Typed, Fact extends Typed, Task, Dialog>(
  game: Game<State, Command, Fact>,
  { path, log, store, onShutOut }: ConsoleProps,
): ConsoleSession<State, Command, Fact, Task, Dialog> {
  const [outbox, snapshot] = useOutbox(game, path, log as ConfirmedLog<Command, Fact>, store);
  const { record, localLog, halt, offline } = snapshot;
  const { seats, over } = game.outline(record.state);
  const [refusal, setRefusal] = useState<Wording | null>(null);
  const [hideRoles, setHideRoles] = useHideRoles();
  const [task, setTask] = useState<Task | null>(null);
  const [dialog, open] = useState<Dialog | SharedDialog | null>(null);

  useWakeLock();
  useOfflinePage(game.id, offline);
  useEffect(() => {
    if (halt && halt.why !== "refused") onShutOut();
  }, [halt, onShutOut]);

  return {
    outbox,
    snapshot,
    record,
    seats,
    over,
    stopped: stopOf(game, record),
    texts: localLog.texts,
    names: localLog.names,
    hideRoles,
    offline,
    sent: localLog.unsent.length === 0,
    refusal,
    task,
    dialog: halt?.why === "refused" ? { name: "unsent" } : dialog,
    open,
    enter(command, { note, names } = {}) {
      // A foul that goes with a step follows it at once, and is lost if that step is refused.
      const { promptId } = "withStep" in command ? outbox.snapshot.record : record;
      const fault = outbox.enter(command, isTimeless(command) ? undefined : promptId, names);
      setRefusal(fault?.message ?? null);
      const step = outbox.snapshot.record.steps.at(-1)?.id;
      if (!fault && note && step) {
        outbox.enter({ type: "annotate", step, note: { text: note } });
      }
      return !fault;
    },
    start(next) {
      setTask(next);
      open(null);
      setRefusal(null);
    },
    setHideRoles(hide) {
      setHideRoles(hide);
      setRefusal(null);
    },
  };
}
