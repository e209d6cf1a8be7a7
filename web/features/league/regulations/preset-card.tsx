import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LeaguePreset } from "../../../../services/league/regulations/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import styles from "./regulations.module.css";

interface Props {
  presets: readonly LeaguePreset[];
  /** The id of the one that the regulations began as. */
  chosen: string | null;
  /** Where the regulations hold, or where they come from. */
  about: string;
  /** Absent for a reader who may not change them. */
  onChoose?: (preset: LeaguePreset) => void;
  /** The way back to having none. */
  children?: ReactNode;
}

export function PresetCard({ presets, chosen, about, onChoose, children }: Props): ReactNode {
  const t = useTranslations("regulations");
  const say = useWording();
  const origin = presets.find(({ id }) => id === chosen);
  return (
    <Card
      title={origin ? t("basedOn", { league: say(origin.name) }) : t("presets")}
      subtitle={about}
    >
      {onChoose && (
        <div className={styles.buttons}>
          {presets.map((preset) => (
            <Button
              key={preset.id}
              aria-pressed={preset === origin}
              onClick={() => onChoose(preset)}
            >
              {say(preset.name)}
            </Button>
          ))}
          {children}
        </div>
      )}
      {(onChoose || origin) && <p className={styles.note}>{t("fans")}</p>}
    </Card>
  );
}
