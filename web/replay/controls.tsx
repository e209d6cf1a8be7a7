import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, IconButton } from "../ui/button.tsx";
import styles from "./controls.module.css";
import { Slider } from "./slider.tsx";
import type { Autoplay } from "./use-autoplay.ts";
import type { Place } from "./use-place.ts";

export function Controls({ place, autoplay }: { place: Place; autoplay: Autoplay }): ReactNode {
  const t = useTranslations("replay.controls");
  const { frame, known, veiled, atEnd, goTo } = place;
  const { index } = frame;
  const furthest = known.length - 1;
  return (
    <fieldset aria-label={t("title")} className={styles.controls}>
      <Slider place={place} />
      <div className={styles.buttons}>
        <span className={styles.count}>{`${index}/${veiled ? "?" : furthest}`}</span>
        <IconButton
          icon={ChevronFirst}
          label={t("first")}
          disabled={index === 0}
          onClick={() => goTo(0)}
        />
        <IconButton
          variant="plain"
          className={styles.step}
          icon={ChevronLeft}
          label={t("previous")}
          disabled={index === 0}
          onClick={() => goTo(index - 1)}
        />
        <IconButton
          icon={autoplay.playing ? Pause : Play}
          label={t(autoplay.playing ? "pause" : "play")}
          onClick={autoplay.toggle}
        />
        <IconButton
          variant="primary"
          className={styles.step}
          icon={ChevronRight}
          label={t("next")}
          disabled={atEnd}
          onClick={() => goTo(index + 1)}
        />
        <IconButton
          icon={ChevronLast}
          label={t(veiled ? "furthest" : "last")}
          disabled={index === furthest}
          onClick={() => goTo(furthest)}
        />
        <Button
          variant="quiet"
          className={styles.count}
          aria-label={t("speed", { speed: autoplay.speed })}
          onClick={autoplay.changeSpeed}
        >
          {autoplay.speed}×
        </Button>
      </div>
      <p className={styles.keys}>{t("keys")}</p>
    </fieldset>
  );
}
