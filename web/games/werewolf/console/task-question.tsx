import { ArrowLeftRight, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { swapRoles } from "../../../../services/games/werewolf/rules/corrections.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { allSeats } from "../../../../services/games/werewolf/rules/seats.ts";
import { positionName } from "../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { toggled } from "../../../shared/ui/toggled.ts";
import { appended, replaced, stateAt, stateFollowing } from "./corrections/preview.ts";
import { narrateSteps } from "./narration.ts";
import { OutOfTurnQuestion, outOfTurnTypes } from "./questions/out-of-turn.tsx";
import { Question } from "./questions/question.tsx";
import { QuestionProvider } from "./questions/question-context.tsx";
import { QuestionScreen } from "./questions/question-screen.tsx";
import { type Task, useSession } from "./session.ts";

interface Props {
  task: Extract<Task, { step: string }>;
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

/** A wrong role always means two wrong seats, since the board's cards are fixed. */
function SwapRoles(): ReactNode {
  const t = useTranslations("console.correct");
  const { record, open } = useSession();
  const { state, steps } = record;
  const [selected, setSelected] = useState<readonly Seat[]>([]);
  const [one, other] = selected;
  const differ = one && other && state.roles[one] !== state.roles[other];
  const edits = differ ? swapRoles(steps, one, other) : [];
  const onTap = (seat: Seat): void => setSelected(toggled(selected, seat, 2));
  return (
    <QuestionScreen
      secret
      question={t("swapWhich")}
      pick={{ enabled: allSeats(state), selected, onTap }}
    >
      <Button
        variant="primary"
        icon={ArrowLeftRight}
        disabled={edits.length === 0}
        onClick={() => open({ name: "preview", edits })}
      >
        {t("swap")}
      </Button>
    </QuestionScreen>
  );
}

export function TaskQuestion({ task }: { task: Task }): ReactNode {
  const t = useTranslations("ui");
  const { record, enter, start } = useSession();
  const back = (
    <Button icon={X} onClick={() => start(null)}>
      {t("cancel")}
    </Button>
  );
  if ("step" in task) return <ReEnter task={task} back={back} />;
  return (
    <QuestionProvider
      state={record.state}
      back={back}
      answer={(command) => enter(command) && start(null)}
    >
      {task.name === "out-of-turn" ? <OutOfTurnQuestion type={task.type} /> : <SwapRoles />}
    </QuestionProvider>
  );
}
