import { Flag, NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import { Activity, type ReactNode } from "react";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";
import type { ListedFoul } from "../../../../services/league/regulations/replies.ts";
import styles from "../../../features/judge/console/console.module.css";
import { ConsoleFrame } from "../../../features/judge/console/console-frame.tsx";
import { SeatHold } from "../../../features/judge/console/fouls/seat-hold.tsx";
import { type ConsoleProps, useConsoleSession } from "../../../features/judge/console/session.ts";
import { Stopped } from "../../../features/judge/console/stopped.tsx";
import { useStoredReply } from "../../../features/judge/console/use-stored-reply.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { speakerOf } from "../table/seat-display.ts";
import { StepList } from "./corrections/step-list.tsx";
import { MenuItems } from "./dialogs/menu-items.tsx";
import { OpenDialog } from "./dialogs/open-dialog.tsx";
import { Fouls, LatestFoul } from "./fouls.tsx";
import { MatchQuestion } from "./match-question.tsx";
import { narrateSteps } from "./narration.ts";
import { SessionContext, type WholeSession } from "./session.ts";
import { TaskQuestion } from "./task-question.tsx";

export function Console(props: ConsoleProps): ReactNode {
  const t = useTranslations("console");
  const foulWords = useTranslations("fouls");
  const say = useWording();
  const session: WholeSession = useConsoleSession(werewolf, props);
  const { snapshot, record, texts, stopped, task, dialog, open } = session;
  const { state } = record;
  const foulList = useStoredReply<{ fouls: ListedFoul[] }>("foul-list")?.fouls ?? [];

  // A claim is made within a speech, and the note is for the speech.
  const noted = record.steps.findLast(({ command }) => command.type !== "claim");
  const tools = (
    <>
      <IconButton
        icon={Flag}
        label={foulWords("title")}
        onClick={() => open({ name: "foul", seat: speakerOf(state), held: false })}
      />
      <IconButton
        icon={NotebookPen}
        label={t("note.title")}
        onClick={() => noted && open({ name: "note", step: noted.id })}
      />
    </>
  );
  const stepList = (
    <aside className={styles.side} aria-label={t("steps.title")}>
      <h2>{t("steps.title")}</h2>
      <StepList />
    </aside>
  );
  return (
    <SessionContext value={session}>
      <ConsoleFrame
        session={session}
        title={say(stageName(state))}
        subtitle={say(dayOrNightName(state.round, isNight(state) ? "night" : "day"))}
        dark={isNight(state)}
        tools={tools}
        side={stepList}
        menu={<MenuItems />}
        dialog={
          dialog?.name === "foul" ? (
            <Fouls {...dialog} list={foulList} />
          ) : (
            <OpenDialog dialog={dialog} outbox={session.outbox} />
          )
        }
        narrateLast={({ steps }) => narrateSteps(steps, texts).at(-1)?.words}
      >
        <LatestFoul />
        <SeatHold onHold={(seat) => open({ name: "foul", seat, held: true })}>
          {/* Kept alive behind a task, which would otherwise wipe a half-entered vote. */}
          <Activity mode={task ? "hidden" : "visible"}>
            {stopped ? (
              <Stopped stop={stopped} onRestore={() => open({ name: "details" })} />
            ) : (
              <MatchQuestion waiting={snapshot.waiting} />
            )}
          </Activity>
          {task && <TaskQuestion key={JSON.stringify(task)} task={task} />}
        </SeatHold>
      </ConsoleFrame>
    </SessionContext>
  );
}
