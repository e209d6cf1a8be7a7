import { AlarmClockPlus, OctagonX, Pause, Play, SkipForward, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Control } from "../../../../services/rooms/requests.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { useDoubleTapGuard } from "../play/use-double-tap-guard.ts";
import { useRoom } from "../session.ts";
import styles from "./hosting.module.css";
import { sendControl, useControl } from "./use-control.ts";

/** In seconds. */
const moreTime = 30;

/** What the host does to the clock, and the judge to the play. */
export function ClockControls(): ReactNode {
  const t = useTranslations("room.controls");
  const { room, turn, judge, unconfirmed } = useRoom();
  const { run, busy, error } = useControl();
  const sameTurn = useDoubleTapGuard(turn?.n ?? 0);
  const samePause = useDoubleTapGuard(turn?.pause ?? "");
  if (!turn) return null;
  const does = (control: Control): { disabled: boolean; onClick: () => void } => ({
    // Moving on would leave behind the answers that are still on their way.
    disabled:
      busy ||
      !("turn" in control ? sameTurn : samePause) ||
      (control.type === "move-on" && unconfirmed.length > 0),
    onClick: () => void run(control),
  });
  return (
    <div className={styles.controls}>
      <ErrorNotice error={error} />
      <div>
        {judge && (
          <Button icon={Undo2} {...does({ type: "undo", turn: turn.n })}>
            {t("undo")}
          </Button>
        )}
        {turn.pause ? (
          <Button variant="primary" icon={Play} {...does({ type: "resume" })}>
            {t("resume")}
          </Button>
        ) : (
          <Button icon={Pause} {...does({ type: "pause" })}>
            {t("pause")}
          </Button>
        )}
        {room.settings.timed && (
          <Button icon={AlarmClockPlus} {...does({ type: "add-time", seconds: moreTime })}>
            {t("addTime", { seconds: moreTime })}
          </Button>
        )}
        {judge && (
          <Button
            variant={room.settings.timed || turn.pause ? "plain" : "primary"}
            icon={SkipForward}
            {...does({ type: "move-on", turn: turn.n })}
          >
            {t("moveOn")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function BreakOff(): ReactNode {
  const t = useTranslations("room.controls");
  const { hostPath } = useRoom();
  return (
    <ConfirmButton
      variant="danger"
      icon={OctagonX}
      title={t("breakOff")}
      verb={t("breakOffNow")}
      onConfirm={() => sendControl(hostPath, { type: "break-off" })}
    >
      {t("breakOffHint")}
    </ConfirmButton>
  );
}
