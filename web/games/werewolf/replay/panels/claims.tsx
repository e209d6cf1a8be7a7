import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import lists from "../../../../features/replay/panels/lists.module.css";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import { Claimed } from "../claimed.tsx";
import { SeatLabel } from "../seat-label.tsx";
import type { PanelProps } from "./panel.ts";
import styles from "./panels.module.css";

/** What each seat said of itself and of others: roles, checks, 警徽流, 站边 and 归票. */
export function Claims({ cursor, names }: PanelProps): ReactNode {
  const t = useTranslations("replay.claims");
  const { state } = cursor.frame;
  const made = cursor.known.flatMap(({ facts, index, round }) => {
    return facts.flatMap((fact, order) => {
      return fact.type === "claimed" ? [{ claim: fact.claim, index, round, order }] : [];
    });
  });
  const claimants = allSeats(state).filter((seat) => made.some(({ claim }) => claim.seat === seat));
  return (
    <ul className={lists.rows}>
      {claimants.map((seat) => (
        <li key={seat}>
          <SeatLabel seat={seat} state={state} name={names[seat]} withRole />
          <div className={styles.claims}>
            {made
              .filter(({ claim }) => claim.seat === seat)
              .map(({ claim, index, round, order }) => (
                <StepLink key={`${index} ${order}`} cursor={cursor} index={index}>
                  <small>{t("day", { round })}</small> <Claimed claim={claim} />
                </StepLink>
              ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
