import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LiveSettings } from "../../../../services/engine/live/events.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import type { RoomPlan } from "../../../../services/rooms/replies.ts";
import { Checkbox, TextField } from "../../../shared/ui/field.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import type { RoomGame } from "../game.ts";
import styles from "../room.module.css";
import { ClockSelects } from "./clock-selects.tsx";

/** In seconds. */
const usualGrace = 3;

export function usualPlan({ usualSetUp, usualClocks, Announcer }: RoomGame): RoomPlan {
  const settings = {
    judged: false,
    timed: true,
    clocks: usualClocks,
    pauses: true,
    standIns: true,
    graceSeconds: usualGrace,
  };
  const together = Announcer !== undefined;
  return { setUp: usualSetUp, title: null, kind: "friendly", together, settings };
}

/** As the server takes it. */
export function planOf({ setUp, title, kind, together, settings }: RoomPlan): RoomPlan {
  const timed = settings.timed || !settings.judged;
  return { setUp, title: title?.trim() || null, kind, together, settings: { ...settings, timed } };
}

interface Props {
  game: RoomGame;
  plan: RoomPlan;
  /** Whether the host is one of the club's judges. */
  judge: boolean;
  onChange: (plan: RoomPlan) => void;
}

/** How a room plays, whatever its game. */
export function PlanFields({ game, plan, judge, onChange }: Props): ReactNode {
  const t = useTranslations("room.plan");
  const words = useTranslations();
  const { settings } = plan;
  const set = (change: Partial<LiveSettings>): void => {
    onChange({ ...plan, settings: { ...settings, ...change } });
  };
  const place = plan.together ? "together" : "apart";
  const leader = settings.judged ? "judged" : "led";
  return (
    <>
      <Card title={t("title")}>
        {game.Announcer && (
          <>
            <Segmented
              label={t("place")}
              options={(["together", "apart"] as const).map((value) => ({
                value,
                label: t(value),
              }))}
              value={place}
              onChange={(value) => onChange({ ...plan, together: value === "together" })}
            />
            <p className={styles.note}>{t(`${place}Hint`)}</p>
          </>
        )}
        <Segmented
          label={t("leader")}
          options={[
            { value: "led", label: t("led") },
            { value: "judged", label: t("judged"), disabled: !judge },
          ]}
          value={leader}
          onChange={(value) => set({ judged: value === "judged" })}
        />
        <p className={styles.note}>
          {t(`${leader}Hint`)} {!judge && t("judgesOnly")}
        </p>
        <Segmented
          label={words("newMatch.kind")}
          options={[
            { value: "friendly", label: words("matches.kinds.friendly") },
            { value: "official", label: words("matches.kinds.official"), disabled: !judge },
          ]}
          value={plan.kind}
          onChange={(kind) => onChange({ ...plan, kind })}
        />
        <Checkbox
          label={t("standIns")}
          checked={settings.standIns}
          onChange={(event) => set({ standIns: event.target.checked })}
        />
        {game.hasBallots && (
          <>
            <Checkbox
              label={words("live.plan.grace", { seconds: settings.graceSeconds || usualGrace })}
              checked={Boolean(settings.graceSeconds)}
              onChange={(event) => set({ graceSeconds: event.target.checked ? usualGrace : 0 })}
            />
            <Checkbox
              label={words("live.plan.hideBallots")}
              checked={settings.hideBallots ?? false}
              onChange={(event) => set({ hideBallots: event.target.checked })}
            />
          </>
        )}
        <TextField
          label={words("newMatch.matchTitle")}
          placeholder={words("newMatch.matchTitleHint")}
          maxLength={textLimits.title}
          value={plan.title ?? ""}
          onChange={(event) => onChange({ ...plan, title: event.target.value })}
        />
      </Card>
      <ClockFields game={game} settings={settings} onChange={set} />
    </>
  );
}

interface ClockProps {
  game: RoomGame;
  settings: LiveSettings;
  onChange: (change: Partial<LiveSettings>) => void;
}

function ClockFields({ game, settings, onChange }: ClockProps): ReactNode {
  const t = useTranslations("room");
  const { judged, timed, clocks } = settings;

  return (
    <Card title={t("plan.clocks")}>
      {judged && (
        <Checkbox
          label={t("plan.untimed")}
          checked={!timed}
          onChange={(event) => onChange({ timed: !event.target.checked })}
        />
      )}
      {(timed || !judged) && (
        <ClockSelects
          game={game}
          clocks={clocks}
          onChange={(changed) => onChange({ clocks: changed })}
        />
      )}
    </Card>
  );
}
