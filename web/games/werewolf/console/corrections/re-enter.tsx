import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import { positionName } from "../../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { narrateSteps } from "../narration.ts";
import { OutOfTurnQuestion, outOfTurnTypes } from "../questions/out-of-turn.tsx";
import { Question } from "../questions/question.tsx";
import { QuestionProvider } from "../questions/question-context.tsx";
import { type Task, useSession } from "../session.ts";
import { appended, replaced, stateAt, stateFollowing } from "./preview.ts";

interface Props {
  task: Extract<Task, { step: string }>;
  back: ReactNode;
}

/** Asks an earlier step's question again, or the one that came next, at the table as it then was. */
export function ReEnter({ task, back }: Props): ReactNode {
  const t = useTranslations("console.correct");
  const say = useWording();
  const { record, texts, hideRoles, open } = useSession();
  const inserting = task.name === "insert";
  const narrated = narrateSteps(record.steps, texts).find(({ step }) => step.id === task.step);
  const state = narrated && (inserting ? stateFollowing : stateAt)(record, narrated, task.edits);
  // Another device has undone the step meanwhile.
  if (!narrated || !state) return back;

  const original = werewolf.pin(narrated.step.command, narrated.step.facts);
  const outOfTurn = inserting ? undefined : outOfTurnTypes.find((type) => type === original.type);

  const answer = (command: Command): void => {
    const edits = (inserting ? appended : replaced)(task.edits, narrated.step, [command]);
    open({ name: "preview", edits });
  };

  const above = (
    <Notice tone="warning">
      <b>{t(inserting ? "inserting" : "correcting", { moment: say(positionName(state)) })}</b>
      {!hideRoles && <p>{t(inserting ? "after" : "was", { words: say(narrated.words) })}</p>}
    </Notice>
  );
  const previous = inserting ? null : original;
  return (
    <QuestionProvider state={state} previous={previous} answer={answer} above={above} back={back}>
      {outOfTurn ? <OutOfTurnQuestion type={outOfTurn} /> : <Question />}
    </QuestionProvider>
  );
}
