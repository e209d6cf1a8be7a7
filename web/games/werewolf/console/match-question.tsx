import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { findPrompt, judgePrompts } from "../../../../services/games/werewolf/rules/prompts.ts";
import { current } from "../../../../services/games/werewolf/rules/stage.ts";
import { freshFoul } from "../../../features/judge/console/fouls/charges.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Progress } from "../../../shared/ui/loading.tsx";
import { Question } from "./questions/question.tsx";
import { QuestionProvider } from "./questions/question-context.tsx";
import { Script } from "./script.tsx";
import { type ConsoleRecord, useSession } from "./session.ts";

/** In milliseconds: until then, the step that ended a match is undone like any other. */
const settledAfter = 60_000;

/** A question starts afresh at each step, but a vote keeps its ballots through the sheriff's call. */
function questionId({ state, steps, promptId }: ConsoleRecord): string {
  if (current(state).name !== "vote") return promptId;
  const opening = steps.findLast(
    ({ command }) => !["claim", "call-pk", "move-badge"].includes(command.type),
  );
  const poll = JSON.stringify(findPrompt(judgePrompts(state), "vote"));
  return `${opening?.id} ${poll}`;
}

/** The question that the round has come to. `waiting` is for the server's deal. */
export function MatchQuestion({ waiting }: { waiting: boolean }): ReactNode {
  const t = useTranslations("console");
  const { record, enter } = useSession();
  // An undone vote comes back filled in, so that one wrong ballot costs one tap.
  const [undone, setUndone] = useState<{ after?: string; command: Command } | null>(null);
  const id = questionId(record);
  const latest = record.steps.at(-1);

  const ofStep = latest && record.undos.at(-1)?.event === latest.id;
  const foul = freshFoul(record);
  const [warning, setWarning] = useState<"correction" | "reopen" | null>(null);

  /** The latest step goes at one tap. What is harder to see, or to enter again, is asked about. */
  function askToUndo(): void {
    const settled = record.state.ending && Date.now() - Date.parse(latest?.at ?? "") > settledAfter;
    if (foul && !foul.stepAt) enter({ type: "withdraw-foul", foul: foul.id });
    else if (!ofStep) setWarning("correction");
    else if (settled) setWarning("reopen");
    else undo();
  }

  function undo(): void {
    setUndone(ofStep ? { after: record.steps.at(-2)?.id, command: latest.command } : null);
    enter({ type: "undo" });
  }

  if (waiting) return <Progress label={t("deal.waiting")} />;
  return (
    <QuestionProvider
      state={record.state}
      live
      id={id}
      previous={undone && undone.after === latest?.id ? undone.command : null}
      answer={(command, note) => enter(command, { note })}
      above={<Script />}
      back={
        <Button icon={Undo2} disabled={record.undos.length === 0 && !foul} onClick={askToUndo}>
          {t("undo")}
        </Button>
      }
    >
      <Question key={id} />
      {warning && (
        <Confirm
          title={t(`undoing.${warning}.title`)}
          verb={t(`undoing.${warning}.verb`)}
          onConfirm={async () => undo()}
          onClose={() => setWarning(null)}
        >
          {t(`undoing.${warning}.hint`)}
        </Confirm>
      )}
    </QuestionProvider>
  );
}
