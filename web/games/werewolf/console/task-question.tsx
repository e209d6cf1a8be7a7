import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { ReEnter } from "./corrections/re-enter.tsx";
import { SwapRoles } from "./corrections/swap-roles.tsx";
import { OutOfTurnQuestion } from "./questions/out-of-turn.tsx";
import { QuestionProvider } from "./questions/question-context.tsx";
import { type Task, useSession } from "./session.ts";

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
