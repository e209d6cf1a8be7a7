import { useTranslations } from "next-intl";
import { Activity, type ReactNode, useEffect, useState } from "react";
import { isNight } from "../../services/games/werewolf/stage.ts";
import type { Wording } from "../../services/games/wording.ts";
import { recall, remember } from "../frame/storage.ts";
import { useWording } from "../i18n/wording.ts";
import { Notice } from "../ui/notice.tsx";
import { TabTitle } from "../ui/page.tsx";
import { BackToRoom } from "./back-to-room.tsx";
import styles from "./console.module.css";
import { StepList } from "./corrections/step-list.tsx";
import { OpenSheet } from "./dialogs/open-sheet.tsx";
import { UnsentDialog } from "./dialogs/unsent-dialog.tsx";
import { Header } from "./header.tsx";
import { LiveQuestion } from "./live-question.tsx";
import type { AnyCommand, Log } from "./outbox/ledger.ts";
import type { Shelf } from "./outbox/shelf.ts";
import { useOutbox } from "./outbox/use-outbox.ts";
import { type Session, SessionContext, type Sheet, type Task } from "./session.ts";
import { TaskQuestion } from "./task-question.tsx";
import { useWakeLock } from "./use-wake-lock.ts";

interface Props {
  path: string;
  log: Log;
  shelf: Shelf;
  /** The reader is no longer this match's judge, or no longer signed in. */
  onShutOut: () => void;
}

/** These hold wherever the match has got to, so another device's move need not refuse them. */
function isTimeless({ type }: AnyCommand): boolean {
  return ["annotate", "reseat", "describe", "classify"].includes(type);
}

export function Console({ path, log, shelf, onShutOut }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const [outbox, snapshot] = useOutbox(path, log, shelf);
  const { record, ledger, halt, offline, waiting } = snapshot;
  const [task, setTask] = useState<Task | null>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [refusal, setRefusal] = useState<Wording | null>(null);
  const [hideRoles, setHideRoles] = useState(() => recall("hide-roles", "tab") === "true");

  useWakeLock();
  useEffect(() => {
    if (halt && halt.why !== "refused") onShutOut();
  }, [halt, onShutOut]);

  const session: Session = {
    record,
    texts: ledger.texts,
    names: ledger.names,
    hideRoles,
    offline,
    enter(command, { note, names } = {}) {
      const fault = outbox.enter(command, isTimeless(command) ? undefined : record.promptId, names);
      setRefusal(fault?.message ?? null);
      const step = outbox.snapshot.record.steps.at(-1)?.id;
      if (!fault && note && step) {
        outbox.enter({ type: "annotate", step, note: { text: note } });
      }
      return !fault;
    },
    start(next) {
      setTask(next);
      setSheet(null);
      setRefusal(null);
    },
    open: setSheet,
    setHideRoles(hide) {
      setHideRoles(hide);
      setRefusal(null);
      remember("hide-roles", String(hide), "tab");
    },
  };

  const showUnsent = halt?.why === "refused" || sheet?.name === "unsent";
  return (
    <SessionContext value={session}>
      <TabTitle title={t("title")} />
      <div className={styles.console} data-theme={isNight(record.state) ? "dark" : undefined}>
        <main className={styles.main}>
          <Header snapshot={snapshot} />
          <BackToRoom />
          {snapshot.fragile && offline && <Notice tone="danger">{t("unsent.fragile")}</Notice>}
          {refusal && <Notice tone="danger">{say(refusal)}</Notice>}
          {/* Kept alive behind a task, which would otherwise wipe a half-entered vote. */}
          <Activity mode={task ? "hidden" : "visible"}>
            <LiveQuestion waiting={waiting} />
          </Activity>
          {task && <TaskQuestion key={JSON.stringify(task)} task={task} />}
        </main>
        <aside className={styles.side} aria-label={t("steps.title")}>
          <h2>{t("steps.title")}</h2>
          <StepList />
        </aside>
        {showUnsent && <UnsentDialog outbox={outbox} snapshot={snapshot} />}
        {!showUnsent && sheet && <OpenSheet sheet={sheet} path={path} />}
      </div>
    </SessionContext>
  );
}
