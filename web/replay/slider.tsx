import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { halfName } from "../../services/games/werewolf/words/stages.ts";
import { useWording } from "../i18n/wording.ts";
import styles from "./slider.module.css";
import { halfStarts } from "./story/places.ts";
import type { Place } from "./use-place.ts";

/** Its track is dark by night and light by day. */
export function Slider({ place }: { place: Place }): ReactNode {
  const { frame, known, veiled, goTo } = place;
  const t = useTranslations("replay.controls");
  const say = useWording();
  const starts = halfStarts(known);
  return (
    <div className={styles.slider} data-veiled={veiled ? "" : undefined}>
      <div className={styles.track}>
        {starts.map(({ index, time }, order) => {
          const end = starts[order + 1]?.index ?? known.length;
          return <span key={index} data-time={time} style={{ flexGrow: end - index }} />;
        })}
      </div>
      <input
        type="range"
        aria-label={t("slider")}
        aria-valuetext={t("at", {
          step: frame.index,
          half: say(halfName(frame.round, frame.time)),
        })}
        min={0}
        max={known.length - 1}
        value={frame.index}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
