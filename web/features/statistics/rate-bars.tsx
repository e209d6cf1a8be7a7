import type { ReactNode } from "react";
import type { Rate } from "../../../services/statistics/replies.ts";
import { Emblem } from "../../shared/art/emblem.tsx";
import { useWording } from "../../shared/i18n/wording.ts";
import { idOf, type NamePart, nameOf } from "./figure.ts";
import { FigureLink } from "./figure-link.tsx";
import { useGameFigures } from "./game.ts";
import { Meter } from "./meter.tsx";
import { RankText } from "./ranks/rank-text.tsx";
import styles from "./rate-bars.module.css";
import { RateText } from "./rate-text.tsx";
import type { ChartView } from "./views.ts";

interface Props {
  rates: readonly Rate[];
  /** What tells one rate from the next, and so names it. */
  by: NamePart;
  names?: ChartView["names"];
}

/** Bars from 0 to 100%, or as far as an average needs. On a player's page each has its rank. */
export function RateBars({ rates, by, names }: Props): ReactNode {
  const game = useGameFigures();
  const say = useWording();
  const end = Math.max(1, ...rates.map(({ estimate }) => estimate?.rate ?? 0));

  function bar(rate: Rate): ReactNode {
    const id = idOf(game, rate);
    const emblem = by === "row" && game.emblemOf(id);
    return (
      <li key={rate.figure} data-tone={game.toneOf(id)}>
        <FigureLink rate={rate} className={styles.row}>
          {emblem && <Emblem emblem={emblem} size={30} className={styles.emblem} />}
          <span className={styles.bar}>
            <span>{say(names?.get(rate) ?? nameOf(game, rate, by))}</span> <RateText rate={rate} />
            <Meter part={(rate.estimate?.rate ?? 0) / end} />
          </span>{" "}
          <RankText rate={rate} className={styles.rank} />
        </FigureLink>
      </li>
    );
  }

  return <ul className={styles.bars}>{rates.map(bar)}</ul>;
}
