import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import { positionName } from "../../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { DeskProvider } from "../questions/desk.tsx";
import { Question } from "../questions/question.tsx";
import { AsideQuestion, asides } from "../rulings/aside-question.tsx";
import { type Task, useSession } from "../session.ts";
import { tell } from "../story.ts";
import { appended, replaced, stateAt, stateFollowing } from "./outlook.ts";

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
  const told = tell(record.steps, texts).find(({ step }) => step.id === task.step);
  const state = told && (inserting ? stateFollowing : stateAt)(record, told, task.edits);
  // Another device has undone the step meanwhile.
  if (!told || !state) return back;

  const original = werewolf.pin(told.step.command, told.step.facts);
  const aside = inserting ? undefined : asides.find((type) => type === original.type);

  const answer = (command: Command): void => {
    const edits = (inserting ? appended : replaced)(task.edits, told.step, [command]);
    open({ name: "preview", edits });
  };

  const above = (
    <Notice tone="warning">
      <b>{t(inserting ? "inserting" : "correcting", { moment: say(positionName(state)) })}</b>
      {!hideRoles && <p>{t(inserting ? "after" : "was", { words: say(told.words) })}</p>}
    </Notice>
  );
  const previous = inserting ? null : original;
  return (
    <DeskProvider state={state} previous={previous} answer={answer} above={above} back={back}>
      {aside ? <AsideQuestion type={aside} /> : <Question />}
    </DeskProvider>
  );
}
