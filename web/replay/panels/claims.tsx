import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../services/games/werewolf/roles/index.ts";
import type { Claim } from "../../../services/games/werewolf/state.ts";
import { allSeats } from "../../../services/games/werewolf/table.ts";
import { findingNames } from "../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../i18n/wording.ts";
import { SeatLabel } from "../seat-label.tsx";
import styles from "./lists.module.css";
import type { PanelProps } from "./panel.ts";
import { StepLink } from "./step-link.tsx";

function Claimed({ claim }: { claim: Claim }): ReactNode {
  const t = useTranslations("replay.claims");
  const say = useWording();
  switch (claim.kind) {
    case "role":
      return t("role", { role: say(roleName(claim.role)) });
    case "check":
      return t("check", { seat: claim.target, finding: say(findingNames[claim.finding]) });
    case "plan":
      return t("plan", { seats: claim.targets.join(" → ") });
    default:
      return t(claim.kind, { seat: claim.target });
  }
}

/** What each seat said of itself and of others: roles, checks, 警徽流, 站边 and 归票. */
export function Claims({ place, names }: PanelProps): ReactNode {
  const t = useTranslations("replay.claims");
  const { state } = place.frame;
  const made = place.known.flatMap(({ facts, index, round }) => {
    return facts.flatMap((fact, order) => {
      return fact.type === "claimed" ? [{ claim: fact.claim, index, round, order }] : [];
    });
  });
  const claimants = allSeats(state).filter((seat) => made.some(({ claim }) => claim.seat === seat));
  return (
    <ul className={styles.rows}>
      {claimants.map((seat) => (
        <li key={seat}>
          <SeatLabel seat={seat} state={state} name={names[seat]} withRole />
          <div className={styles.claims}>
            {made
              .filter(({ claim }) => claim.seat === seat)
              .map(({ claim, index, round, order }) => (
                <StepLink key={`${index} ${order}`} place={place} index={index}>
                  <small>{t("day", { round })}</small> <Claimed claim={claim} />
                </StepLink>
              ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
