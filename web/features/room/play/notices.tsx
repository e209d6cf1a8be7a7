import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { PauseCause } from "../../../../services/engine/live/events.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { useControl } from "../hosting/use-control.ts";
import { useRoom } from "../session.ts";
import styles from "./notices.module.css";
import { SeatNotices } from "./seat-notices.tsx";
import { VoiceTrouble } from "./voice-switch.tsx";

/** In milliseconds. */
const refusalShown = 6_000;

function Paused({ cause }: { cause: PauseCause }): ReactNode {
  const t = useTranslations("room.pause");
  const { connection, host, seat, room } = useRoom();
  const control = useControl();
  const mayGoOn = host || (seat !== null && cause !== "host");
  const goOn = (): void => (host ? void control.run({ type: "resume" }) : connection.resume());
  return (
    <>
      <Notice tone="warning">
        <div className={styles.pause}>
          {t(cause === "host" && room.settings.judged ? "judge" : cause)}
          {mayGoOn && (
            <Button variant="primary" icon={Play} busy={control.busy} onClick={goOn}>
              {t("resume")}
            </Button>
          )}
        </div>
      </Notice>
      <ErrorNotice error={control.error} />
    </>
  );
}

/** What stands between this device and the play: the connection, a pause, or an answer not taken. */
export function Notices(): ReactNode {
  const t = useTranslations("room");
  const say = useWording();
  const { connection, socketState, turn, refusal, unconfirmed, unseated, room, seat, judge } =
    useRoom();
  const offline = socketState === "reconnecting" || socketState === "crowded";
  const botPlays = seat !== null && room.seats[seat - 1]?.holder === "bot";

  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => connection.dismissRefusal(), refusalShown);
    return () => clearTimeout(timer);
  }, [refusal, connection]);

  return (
    <div className={styles.notices}>
      {offline && (
        <Notice tone="warning">
          {t(`line.${socketState}`)} {unconfirmed.length > 0 && t("line.kept")}
        </Notice>
      )}
      {unseated && <Notice tone="warning">{t("unseated")}</Notice>}
      {/* The judge's own controls show a pause that the judge made. */}
      {turn?.pause && !(judge && turn.pause === "host") && <Paused cause={turn.pause} />}
      <SeatNotices />
      {botPlays && <Notice>{t("botPlays")}</Notice>}
      {refusal && <Notice tone="danger">{say(refusal)}</Notice>}
      <VoiceTrouble />
    </div>
  );
}
