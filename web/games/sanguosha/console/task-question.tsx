import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { stateAfter } from "../../../../services/engine/history/record.ts";
import type {
  Cast,
  Command,
  CommandOf,
} from "../../../../services/games/sanguosha/rules/commands.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { castOf } from "./questions/casting.ts";
import { DeathQuestion } from "./questions/death-question.tsx";
import { GeneralQuestion } from "./questions/general-question.tsx";
import { Question, Seats, type WayBack } from "./questions/question.tsx";
import { type RecordedStep, type Task, useSession } from "./session.ts";

function usePreview(): (step: RecordedStep, ...commands: Command[]) => void {
  const { start, open } = useSession();
  return (step, ...commands) => {
    start(null);
    open({ name: "preview", edits: [{ step: step.id, commands }] });
  };
}

/** Swaps two identities, or changes a general. */
function Recast({ name, back }: { name: "swap" | "general"; back: WayBack }): ReactNode {
  const t = useTranslations("sanguoshaConsole.correct");
  const { state, steps } = useSession().record;
  const preview = usePreview();
  const [first, setFirst] = useState<Seat>();
  const cast = castOf(state);
  const chosen = first === undefined ? undefined : cast[first - 1];

  function change(changes: Record<Seat, Partial<Cast>>): void {
    const step = steps.find(({ command }) => command.type === "cast");
    const players = cast.map((player, index) => ({ ...player, ...changes[index + 1] }));
    if (step) preview(step, { type: "cast", players });
  }

  function pick(seat: Seat): void {
    const other = cast[seat - 1];
    if (!first || !chosen || !other) setFirst(seat);
    else if (seat === first) setFirst(undefined);
    else change({ [first]: { identity: other.identity }, [seat]: { identity: chosen.identity } });
  }

  if (name === "general" && first) {
    return (
      <GeneralQuestion
        state={state}
        seat={first}
        back={back}
        onChoose={(general) => change({ [first]: { general } })}
      />
    );
  }
  const legal = state.players.map(({ seat }) => seat);
  return (
    <Question question={t(`${name}Which`)} back={back}>
      <Seats state={state} pick={{ legal, picked: first ? [first] : [], onPick: pick }} />
    </Question>
  );
}

export function TaskQuestion({ task }: { task: Task }): ReactNode {
  const { record, start } = useSession();
  const preview = usePreview();
  const back: WayBack = { name: "cancel", run: () => start(null) };
  if (!("step" in task)) return <Recast name={task.name} back={back} />;

  const { name, step } = task;
  const { command } = step;
  const index = record.steps.findIndex(({ id }) => id === step.id);
  const before = stateAfter(sanguosha, record.steps.slice(0, index));

  function answer(death: CommandOf<"kill">): void {
    // Added after the step before, it leaves this one its id, and counted if it is dropped.
    const previous = record.steps[index - 1];
    if (name === "insert" && previous) preview(previous, previous.command, death);
    else preview(step, death);
  }

  return (
    <DeathQuestion
      state={before}
      victim={name === "killer" && command.type === "kill" ? command.seat : undefined}
      back={back}
      onAnswer={answer}
    />
  );
}
