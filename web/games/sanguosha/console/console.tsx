import type { ReactNode } from "react";
import { wordsOf } from "../../../../services/engine/text.ts";
import { boardName, makeBoardKey } from "../../../../services/games/sanguosha/rules/board.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { ConsoleFrame } from "../../../features/judge/console/console-frame.tsx";
import { type ConsoleProps, useConsoleSession } from "../../../features/judge/console/session.ts";
import { Stopped } from "../../../features/judge/console/stopped.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { sanguoshaPages } from "../index.ts";
import { narrateStep } from "./death-list.tsx";
import { CallDialog, DeathDialog, MenuItems } from "./dialogs/menus.tsx";
import { PreviewDialog } from "./dialogs/preview-dialog.tsx";
import { MatchQuestion } from "./match-question.tsx";
import { type Session, SessionContext, useSession } from "./session.ts";
import { TaskQuestion } from "./task-question.tsx";

function OpenDialog(): ReactNode {
  const { dialog } = useSession();
  if (dialog?.name === "call") return <CallDialog />;
  if (dialog?.name === "death") return <DeathDialog step={dialog.step} />;
  return dialog?.name === "preview" && <PreviewDialog edits={dialog.edits} />;
}

/** Records a match with physical cards: identities, generals and deaths. */
export function Console(props: ConsoleProps): ReactNode {
  const say = useWording();
  const session: Session = useConsoleSession(sanguosha, props);
  const { record, texts, stopped, task, open } = session;

  const question = stopped ? (
    <Stopped stop={stopped} onRestore={() => open({ name: "details" })} />
  ) : (
    <MatchQuestion />
  );
  return (
    <SessionContext value={session}>
      <ConsoleFrame
        session={session}
        title={say(boardName(makeBoardKey(record.state)))}
        subtitle={record.title ? wordsOf(record.title, texts) : say(sanguoshaPages.name)}
        menu={<MenuItems />}
        dialog={<OpenDialog />}
        narrateLast={({ steps, state }) => narrateStep(steps.at(-1), state, texts)}
      >
        {task ? <TaskQuestion key={JSON.stringify(task)} task={task} /> : question}
      </ConsoleFrame>
    </SessionContext>
  );
}
