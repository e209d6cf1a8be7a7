import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import type { Cursor } from "../timeline/use-cursor.ts";
import styles from "./controls.module.css";
import { Slider, type SliderProps } from "./slider.tsx";
import { type Jumps, useKeys } from "./use-keys.ts";

const speeds = [1, 2, 4, 0.5];

interface Autoplay {
  readonly playing: boolean;
  readonly speed: number;
  readonly toggle: () => void;
  readonly changeSpeed: () => void;
}

/** `usualStay` is for this frame at the usual speed, in milliseconds. */
function useAutoplay({ frame, atEnd, goTo }: Cursor, usualDelay: number): Autoplay {
  const [playing, setPlaying] = useState(false);
  const [gear, setGear] = useState(0);
  const speed = speeds[gear % speeds.length] ?? 1;
  const delay = usualDelay / speed;
  const next = frame.index + 1;
  const advance = useEffectEvent(goTo);

  if (playing && atEnd) setPlaying(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => advance(next), delay);
    return () => clearTimeout(timer);
  }, [playing, next, delay]);

  function toggle(): void {
    if (atEnd) goTo(0);
    setPlaying(!playing);
  }
  return { playing, speed, toggle, changeSpeed: () => setGear(gear + 1) };
}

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
