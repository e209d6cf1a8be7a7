import type { ReactNode } from "react";
import type { Rate } from "../../../services/statistics/replies.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { nameOf } from "./figure.ts";
import { FigureLink } from "./figure-link.tsx";
import { useGameFigures } from "./game.ts";
import { RateText } from "./rate-text.tsx";
import styles from "./statistics.module.css";

/** A page's headline rates. */
export function Tiles({ rates }: { rates: readonly Rate[] }): ReactNode {
  const game = useGameFigures();
  const say = useWording();
  return (
    <ul className={styles.tiles}>
      {rates.map((rate) => (
        <li key={rate.figure}>
          <FigureLink rate={rate} className={styles.tile}>
            {say(nameOf(game, rate, "row", "measure"))} <RateText rate={rate} look="large" />
          </FigureLink>
        </li>
      ))}
    </ul>
  );
}
