import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LiveSettings } from "../../../../services/engine/live/events.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Checkbox, SelectField } from "../../../shared/ui/field.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import type { RoomGame } from "../game.ts";
import styles from "./opening.module.css";

/** In seconds. */
const lengths = [5, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 600];

interface Props {
  game: RoomGame;
  settings: LiveSettings;
  onChange: (change: Partial<LiveSettings>) => void;
}

export function ClockFields({ game, settings, onChange }: Props): ReactNode {
  const t = useTranslations("room");
  const say = useWording();
  const { judged, timed, clocks } = settings;

  function field(name: string, label: string): ReactNode {
    const chosen = clocks[name] ?? 0;
    const offered = [...new Set([...lengths, chosen])].sort((one, other) => one - other);
    return (
      <SelectField
        key={name}
        label={label}
        value={chosen}
        onChange={({ target }) => onChange({ clocks: { ...clocks, [name]: Number(target.value) } })}
      >
        {offered.map((seconds) => (
          <option key={seconds} value={seconds}>
            {t("seconds", { seconds })}
          </option>
        ))}
      </SelectField>
    );
  }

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
        <div className={styles.clocks}>
          {Object.entries(game.clockNames).map(([name, label]) => field(name, say(label)))}
        </div>
      )}
    </Card>
  );
}
