import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { current } from "../../../../services/games/werewolf/rules/stage.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { openingLines } from "./lines.ts";
import styles from "./questions/panel.module.css";
import { useLiveMatch } from "./use-live-match.ts";

/** Who is still to speak, in order. */
export function Queue(): ReactNode {
  const t = useTranslations("live");
  const now = current(useLiveMatch().common.state);
  const due = now.name === "speeches" && now.order?.filter((seat) => !now.spoken.includes(seat));
  if (!due || due.length === 0) return null;
  return <p className={styles.note}>{t("queue", { order: due.join(" → ") })}</p>;
}

/** What the table is waiting for, told to someone of whom nothing is asked. */
export function useStatus(): string {
  const t = useTranslations("live.status");
  const say = useWording();
  const { turn, hearers, names } = useLiveMatch();
  const scene = turn?.scene;
  if (!scene) return t("judge");
  switch (scene.type) {
    case "speech":
      return t("speech", { seat: scene.seat, name: names[scene.seat] ?? "" });
    case "order":
    case "badge":
    case "accusation":
      return t(scene.type, { seat: scene.seat });
    case "call":
      return openingLines(scene, hearers).slice(0, 1).map(say).join("");
    default:
      return t(scene.type);
  }
}
