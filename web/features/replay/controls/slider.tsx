import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Cursor } from "../timeline/use-cursor.ts";
import styles from "./slider.module.css";

/** A run of frames, from this one to the next band. */
export interface SliderBand {
  readonly index: number;
  readonly shade: "day" | "night" | "odd" | "even";
}

export interface SliderProps {
  cursor: Cursor;
  /** Names the present frame's part of the match, such as "Night 2". */
  moment: string;
  /** They shade the track. */
  bands: readonly SliderBand[];
}

export function Slider({ cursor, moment, bands }: SliderProps): ReactNode {
  const { frame, known, moreHidden, goTo } = cursor;
  const t = useTranslations("replay.controls");
  return (
    <div className={styles.slider} data-more-hidden={moreHidden ? "" : undefined}>
      <div className={styles.track}>
        {bands.map(({ index, shade }, order) => {
          const end = bands[order + 1]?.index ?? known.length;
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
