import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { positionName } from "../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { chargesWith } from "./charges.ts";
import { Overrule } from "./corrections/overrule.tsx";
import { appended, replaced, stateAt, stateFollowing } from "./corrections/preview.ts";
import { SwapRoles } from "./corrections/swap-roles.tsx";
import { narrateSteps } from "./narration.ts";
import { OutOfTurnQuestion, outOfTurnTypes } from "./questions/out-of-turn.tsx";
import { Question } from "./questions/question.tsx";
import { QuestionProvider } from "./questions/question-context.tsx";
import { type Task, useSession } from "./session.ts";

interface Props {
  task: Extract<Task, { edits: unknown }>;
  back: ReactNode;
}

/** Asks an earlier step's question again, or the one that came next, at the table as it then was. */
function ReEnter({ task, back }: Props): ReactNode {
  const t = useTranslations("console.correct");
  const say = useWording();
  const { record, texts, hideRoles, open } = useSession();
  const inserting = task.name === "insert";
  const narrated = narrateSteps(record.steps, texts).find(({ step }) => step.id === task.step);
  const state = narrated && (inserting ? stateFollowing : stateAt)(record, narrated, task.edits);
  // Another device has undone the step meanwhile.
  if (!narrated || !state) return back;

  const original = werewolf.withDraws(narrated.step.command, narrated.step.facts);
  const outOfTurn = inserting ? task.type : outOfTurnTypes.find((type) => type === original.type);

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

export function TaskQuestion({ task }: { task: Task }): ReactNode {
  const t = useTranslations("ui");
  const { record, texts, enter, start } = useSession();
  const foul = useTranslations("console.ruling.reasons")("foul");
  const back = (
    <Button icon={X} onClick={() => start(null)}>
      {t("cancel")}
    </Button>
  );
  if ("edits" in task) return <ReEnter task={task} back={back} />;
  const overruled =
    task.name === "overrule" &&
    narrateSteps(record.steps, texts).find(({ step }) => step.id === task.step);
  // Another device has undone the step meanwhile.
  if (overruled === undefined) return back;
  const charge = task.name === "out-of-turn" ? task.charge : undefined;

  function answer(command: Command): void {
    if (!enter(command)) return;
    for (const each of chargesWith(command, charge ? [charge] : [], { texts, foul })) {
      enter({ type: "give-foul", ...each, withStep: true });
    }
    start(null);
  }

  return (
    <QuestionProvider
      state={record.state}
      back={back}
      previous={charge && { type: "disqualify", seats: [charge.seat] }}
      answer={answer}
    >
      {task.name === "out-of-turn" && <OutOfTurnQuestion type={task.type} />}
      {task.name === "swap-roles" && <SwapRoles />}
      {overruled && <Overrule narrated={overruled} />}
    </QuestionProvider>
  );
}
