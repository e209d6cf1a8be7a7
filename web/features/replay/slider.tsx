import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import styles from "./slider.module.css";
import type { Place } from "./use-place.ts";

/** A run of frames, from this one to the next stretch. */
export interface Stretch {
  readonly index: number;
  readonly shade: "day" | "night" | "odd" | "even";
}

export interface SliderProps {
  place: Place;
  /** Names the present frame's part of the match, such as "Night 2". */
  moment: string;
  /** They shade the track. */
  stretches: readonly Stretch[];
}

export function Slider({ place, moment, stretches }: SliderProps): ReactNode {
  const { frame, known, veiled, goTo } = place;
  const t = useTranslations("replay.controls");
  return (
    <div className={styles.slider} data-veiled={veiled ? "" : undefined}>
      <div className={styles.track}>
        {stretches.map(({ index, shade }, order) => {
          const end = stretches[order + 1]?.index ?? known.length;
          return <span key={index} data-shade={shade} style={{ flexGrow: end - index }} />;
        })}
      </div>
      <input
        type="range"
        aria-label={t("slider")}
        aria-valuetext={t("at", { step: frame.index, moment })}
        min={0}
        max={known.length - 1}
        value={frame.index}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
