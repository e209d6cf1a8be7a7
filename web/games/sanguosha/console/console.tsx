import { Menu } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { wordsOf } from "../../../../services/engine/text.ts";
import { boardName, makeBoardKey } from "../../../../services/games/sanguosha/rules/board.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { Connection } from "../../../features/judge/console/connection.tsx";
import styles from "../../../features/judge/console/console.module.css";
import { HideRoles } from "../../../features/judge/console/hide-roles.tsx";
import { JudgeContext } from "../../../features/judge/console/judge.ts";
import { Notices } from "../../../features/judge/console/notices.tsx";
import { Stopped } from "../../../features/judge/console/stopped.tsx";
import { type ConsoleProps, useJudging } from "../../../features/judge/console/use-judging.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { sanguoshaPages } from "../index.ts";
import { OpenSheet } from "./dialogs/open-dialog.tsx";
import { MatchQuestion } from "./match-question.tsx";
import {
  type ConsoleDialog,
  type Session,
  SessionContext,
  type Task,
  useSession,
} from "./session.ts";
import { TaskQuestion } from "./task-question.tsx";

function Header(): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, texts, snapshot, open } = useSession();
  const { title, state } = record;
  return (
    <header className={styles.header}>
      <IconButton icon={Menu} label={t("menu.title")} onClick={() => open({ name: "menu" })} />
      <h1>
        <small>{title ? wordsOf(title, texts) : say(sanguoshaPages.name)} </small>
        <span>{say(boardName(makeBoardKey(state)))}</span>
      </h1>
      <Connection snapshot={snapshot} show={() => open({ name: "unsent" })} />
      <HideRoles />
    </header>
  );
}

/** Records a match with physical cards: identities, generals and deaths. */
export function Console(props: ConsoleProps): ReactNode {
  const t = useTranslations("console");
  const judging = useJudging(sanguosha, props);
  const { snapshot, refusal, stopped } = judging;
  const [task, setTask] = useState<Task | null>(null);
  const [opened, open] = useState<ConsoleDialog | null>(null);
  const sheet: ConsoleDialog | null =
    snapshot.halt?.why === "refused" ? { name: "unsent" } : opened;

  const session: Session = {
    ...judging,
    open,
    start(next) {
      setTask(next);
      open(null);
      judging.forgetRefusal();
    },
  };

  const question = stopped ? (
    <Stopped stop={stopped} onRestore={() => open({ name: "particulars" })} />
  ) : (
    <MatchQuestion />
  );
  return (
    <JudgeContext value={{ ...judging, closeDialog: () => open(null) }}>
      <SessionContext value={session}>
        <TabTitle title={t("title")} />
        <div className={styles.console}>
          <main className={styles.main}>
            <Header />
            <Notices snapshot={snapshot} refusal={refusal} />
            {task ? <TaskQuestion key={JSON.stringify(task)} task={task} /> : question}
          </main>
          {sheet && <OpenSheet sheet={sheet} path={props.path} />}
        </div>
      </SessionContext>
    </JudgeContext>
  );
}
