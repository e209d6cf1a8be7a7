import { useTranslations } from "next-intl";
import { Activity, type ReactNode, useState } from "react";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import styles from "../../../features/judge/console/console.module.css";
import { UnsentDialog } from "../../../features/judge/console/dialogs/unsent-dialog.tsx";
import { JudgeContext } from "../../../features/judge/console/judge.ts";
import { Notices } from "../../../features/judge/console/notices.tsx";
import { Stopped } from "../../../features/judge/console/stopped.tsx";
import { type ConsoleProps, useJudging } from "../../../features/judge/console/use-judging.ts";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { StepList } from "./corrections/step-list.tsx";
import { OpenSheet } from "./dialogs/open-dialog.tsx";
import { Header } from "./header.tsx";
import { MatchQuestion } from "./match-question.tsx";
import { narrateSteps } from "./narration.ts";
import { type ConsoleDialog, type Session, SessionContext, type Task } from "./session.ts";
import { TaskQuestion } from "./task-question.tsx";

/** Werewolf's. */
export function Console(props: ConsoleProps): ReactNode {
  const t = useTranslations("console");
  const judging = useJudging(werewolf, props);
  const { outbox, snapshot, record, texts, stopped } = judging;
  const [task, setTask] = useState<Task | null>(null);
  const [sheet, setSheet] = useState<ConsoleDialog | null>(null);

  const session: Session = {
    ...judging,
    start(next) {
      setTask(next);
      setSheet(null);
      judging.forgetRefusal();
    },
    open: setSheet,
  };

  const showUnsent = snapshot.halt?.why === "refused" || sheet?.name === "unsent";
  return (
    <JudgeContext value={{ ...judging, closeDialog: () => setSheet(null) }}>
      <SessionContext value={session}>
        <TabTitle title={t("title")} />
        <div className={styles.console} data-theme={isNight(record.state) ? "dark" : undefined}>
          <main className={styles.main}>
            <Header snapshot={snapshot} />
            <Notices snapshot={snapshot} refusal={judging.refusal} />
            {/* Kept alive behind a task, which would otherwise wipe a half-entered vote. */}
            <Activity mode={task ? "hidden" : "visible"}>
              {stopped ? (
                <Stopped stop={stopped} onRestore={() => setSheet({ name: "particulars" })} />
              ) : (
                <MatchQuestion waiting={snapshot.waiting} />
              )}
            </Activity>
            {task && <TaskQuestion key={JSON.stringify(task)} task={task} />}
          </main>
          <aside className={styles.side} aria-label={t("steps.title")}>
            <h2>{t("steps.title")}</h2>
            <StepList />
          </aside>
          {showUnsent && (
            <UnsentDialog
              outbox={outbox}
              tellLast={({ steps }) => narrateSteps(steps, texts).at(-1)?.words}
            />
          )}
          {!showUnsent && sheet && <OpenSheet sheet={sheet} path={props.path} />}
        </div>
      </SessionContext>
    </JudgeContext>
  );
}
