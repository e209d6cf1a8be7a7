import type { ReactNode } from "react";
import type { Rate } from "../../../services/statistics/replies.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { Banner } from "../../shared/ui/banner.tsx";
import { idOf, nameOf } from "./figure.ts";
import { FigureLink } from "./figure-link.tsx";
import { useGameFigures } from "./game.ts";
import { Meter } from "./meter.tsx";
import { RankText } from "./ranks/rank-text.tsx";
import { RateText } from "./rate-text.tsx";
import styles from "./statistics.module.css";

interface Props {
  rates: readonly Rate[];
}

/** Headline rates. */
export function Tiles({ rates }: Props): ReactNode {
  const game = useGameFigures();
  const say = useWording();
  return (
    <ul className={styles.tiles}>
      {rates.map((rate) => (
        <li key={rate.figure} data-tone={game.toneOf(idOf(game, rate))}>
          <FigureLink rate={rate} className={styles.tile}>
            {say(nameOf(game, rate, "row", "measure"))} <RateText rate={rate} look="large" />
            {!rate.average && <Meter part={rate.estimate?.rate ?? 0} />}{" "}
            <RankText rate={rate} inline />
          </FigureLink>
        </li>
      ))}
    </ul>
  );
}

/** The rates that open a topic of the club's statistics. */
export function TopicBanner({ rates }: Props): ReactNode {
  return (
    <Banner className={styles.opening}>
      <Tiles rates={rates} />
    </Banner>
  );
}
