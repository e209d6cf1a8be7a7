import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import styles from "./controls.module.css";
import { Slider, type SliderProps } from "./slider.tsx";
import { useAutoplay } from "./use-autoplay.ts";
import { type Jumps, useKeys } from "./use-keys.ts";

interface Props extends SliderProps, Jumps {
  /** For how many milliseconds autoplay stays on this frame. */
  delay: number;
  /** Tells of the keys. */
  keys: string;
  /** The game's own buttons. */
  children?: ReactNode;
}

/** The slider, the buttons, the keys and autoplay. */
export function Controls(props: Props): ReactNode {
  const { cursor, moment, bands, delay, keys, children } = props;
  const autoplay = useAutoplay(cursor, delay);
  useKeys(cursor, props, autoplay.toggle);
  const t = useTranslations("replay.controls");
  const { frame, known, moreHidden, atEnd, goTo } = cursor;
  const { index } = frame;
  const furthest = known.length - 1;
  return (
    <fieldset aria-label={t("title")} className={styles.controls}>
      <Slider cursor={cursor} moment={moment} bands={bands} />
      <div className={styles.buttons}>
        <span className={styles.count}>{`${index}/${moreHidden ? "?" : furthest}`}</span>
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
          label={t(moreHidden ? "furthest" : "last")}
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
      {children}
      <p className={styles.keys}>{keys}</p>
    </fieldset>
  );
}
