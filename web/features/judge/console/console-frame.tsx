import { CloudCheck, CloudOff, CloudUpload, Menu, Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, ButtonLink, IconButton } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { BroadcastDialog } from "../../broadcast/broadcast-dialog.tsx";
import { useRoomOf } from "../../room/use-room-of.ts";
import { BacklogNotices } from "../outbox/backlog-notices.tsx";
import type { OutboxSnapshot } from "../outbox/outbox.ts";
import { BroadcastReminder, useBroadcastPath } from "./broadcast-reminder.tsx";
import styles from "./console.module.css";
import { MenuDialog } from "./dialogs/dialog-frames.tsx";
import { ScreenDialog } from "./dialogs/screen-dialog.tsx";
import { DetailsDialog, PlayersDialog } from "./dialogs/set-up-dialogs.tsx";
import { UnsentDialog } from "./dialogs/unsent-dialog.tsx";
import { HideRolesButton } from "./hide-roles.tsx";
import { JudgeContext, useJudge } from "./judge.ts";
import type { ConsoleSession } from "./session.ts";

/** Says whether the server has everything. */
function Connection(props: { snapshot: OutboxSnapshot; show: () => void }): ReactNode {
  const { snapshot, show } = props;
  const t = useTranslations("console.unsent");
  const count = snapshot.localLog.unsent.length;
  if (snapshot.offline) {
    return (
      <Button icon={CloudOff} className={styles.offline} aria-live="polite" onClick={show}>
        {t("offline", { count })}
      </Button>
    );
  }
  if (count === 0) return <IconButton icon={CloudCheck} label={t("saved")} onClick={show} />;
  return <IconButton icon={CloudUpload} label={t("sending")} onClick={show} />;
}

/** For a match that is played on phones, whose clock does not wait for the console. */
function BackToRoom(): ReactNode {
  const t = useTranslations("console.live");
  const room = useRoomOf(useAddress().match);
  const { live } = useJudge().record;
  if (!room) return null;
  return (
    <ButtonLink icon={Smartphone} href={room.address}>
      {t(live?.pause || !live?.settings.timed ? "back" : "backRunning")}
    </ButtonLink>
  );
}

interface Props<State, Command extends Typed, Fact extends Typed> {
  session: ConsoleSession<State, Command, Fact, unknown, { name: string }>;
  title: string;
  /** In small letters, above the title. */
  subtitle: string;
  dark?: boolean;
  /** Buttons in the header. */
  tools?: ReactNode;
  /** Beside the question, on a wide display. */
  side?: ReactNode;
  /** The headings and buttons of the menu. */
  menu: ReactNode;
  /** The open dialog, if it is one of the game's own. */
  dialog: ReactNode;
  /** Puts the last step of a record into words. */
  narrateLast: (record: MatchRecord<State, Command, Fact>) => Wording | undefined;
  /** The question. */
  children: ReactNode;
}

/** What a console has in any game: the header, the notices and the shared dialogs. */
export function ConsoleFrame<State, Command extends Typed, Fact extends Typed>(
  props: Props<State, Command, Fact>,
): ReactNode {
  const { session, title, subtitle, dark, tools, side, menu, narrateLast, children } = props;
  const { outbox, snapshot, refusal, open } = session;
  const t = useTranslations("console");
  const say = useWording();
  const { match } = useAddress();
  const broadcastPath = useBroadcastPath();
  const dialog = session.dialog?.name;
  return (
    <JudgeContext value={{ ...session, closeDialog: () => open(null) }}>
      <TabTitle title={t("title")} />
      <div className={styles.console} data-theme={dark ? "dark" : undefined}>
        <main className={styles.main}>
          <header className={styles.header}>
            <IconButton
              icon={Menu}
              label={t("menu.title")}
              onClick={() => open({ name: "menu" })}
            />
            <h1>
              <small>{subtitle} </small>
              <span>{title}</span>
            </h1>
            <Connection snapshot={snapshot} show={() => open({ name: "unsent" })} />
            {tools}
            <HideRolesButton {...session} />
          </header>
          <BackToRoom />
          <BroadcastReminder onOpen={() => open({ name: "broadcast" })} />
          <BacklogNotices except={match} />
          {snapshot.unstored && snapshot.offline && (
            <Notice tone="danger">{t("unsent.fragile")}</Notice>
          )}
          {refusal && <Notice tone="danger">{say(refusal)}</Notice>}
          {children}
        </main>
        {side}
        {dialog === "menu" && <MenuDialog>{menu}</MenuDialog>}
        {dialog === "players" && <PlayersDialog />}
        {dialog === "details" && <DetailsDialog />}
        {dialog === "screen" && <ScreenDialog />}
        {dialog === "broadcast" && (
          <BroadcastDialog judging path={broadcastPath} onClose={() => open(null)} />
        )}
        {dialog === "unsent" && <UnsentDialog outbox={outbox} narrateLast={narrateLast} />}
        {props.dialog}
      </div>
    </JudgeContext>
  );
}
