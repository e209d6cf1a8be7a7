import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import type { GameClocks } from "../../room/game.ts";
import { ClockSelects } from "../../room/opening/clock-selects.tsx";
import type { EditorProps, SummaryProps } from "./game.ts";
import styles from "./regulations.module.css";

interface Clocked {
  game: GameClocks;
}

export function ClocksSummary({ game, regulations }: SummaryProps & Clocked): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const finer = Object.entries(game.finerClocks ?? {}).map(([id, { name }]) => [id, name] as const);
  const set = [...Object.entries(game.clockNames), ...finer].flatMap(([id, name]) => {
    const seconds = regulations.clocks[id];
    return seconds ? `${say(name)} · ${t("room.seconds", { seconds })}` : [];
  });
  if (set.length === 0) return <p className={styles.note}>{t("regulations.usualClocks")}</p>;
  return (
    <p className={styles.tags}>
      {set.map((words) => (
        <Tag key={words}>{words}</Tag>
      ))}
    </p>
  );
}

export function ClocksEditor({ game, regulations, onChange }: EditorProps & Clocked): ReactNode {
  const t = useTranslations("regulations");
  return (
    <>
      <p className={styles.note}>{t("clocksHint")}</p>
      <ClockSelects
        sparse
        game={game}
        clocks={regulations.clocks}
        onChange={(clocks) => onChange({ ...regulations, clocks })}
      />
    </>
  );
}
