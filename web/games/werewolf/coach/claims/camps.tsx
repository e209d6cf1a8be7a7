import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { SeatChip, SeatLabel } from "../../replay/seat-label.tsx";
import { Section } from "../section.tsx";
import { blocsIn } from "./blocs.ts";
import type { PartProps } from "./board.tsx";
import styles from "./claims.module.css";
import { campsIn } from "./truth.ts";

function Chips({ seats, state }: { seats: readonly Seat[]; state: PartProps["state"] }): ReactNode {
  return (
    <span className={styles.chips}>
      {seats.map((seat, order) => (
        <SeatChip key={order} seat={seat} state={state} />
      ))}
    </span>
  );
}

const ways = ["sided", "left", "elected"] as const;

/** Who stood behind each seat that was, or said that it was, the seer. */
export function Camps({ state, names }: PartProps): ReactNode {
  const t = useTranslations("claims.camps");
  const camps = campsIn(state);
  if (camps.length === 0) return null;
  return (
    <Section title={t("title")}>
      {camps.map((camp) => {
        const filled = ways.filter((way) => camp[way].length > 0);
        return (
          <div key={camp.seer}>
            <SeatLabel seat={camp.seer} state={state} name={names[camp.seer]} withRole />
            {filled.length === 0 && (
              <p className={styles.backers}>
                <small>{t("nobody")}</small>
              </p>
            )}
            {filled.map((way) => (
              <p key={way} className={styles.backers}>
                <small>{t(way)}</small> <Chips seats={camp[way]} state={state} />
              </p>
            ))}
          </div>
        );
      })}
    </Section>
  );
}

export function Blocs({ state }: PartProps): ReactNode {
  const t = useTranslations("claims.blocs");
  const blocs = blocsIn(state.votes);
  return (
    <Section title={t("title")} hint={t(blocs.length > 0 ? "about" : "none")}>
      {blocs.length > 0 && (
        <ul className={styles.blocs}>
          {blocs.map(({ seats, targets, votes }) => (
            <li key={seats.join()}>
              <Chips seats={seats} state={state} />
              <small>
                {t("together", { count: targets.length, votes, targets: targets.join(t("comma")) })}
              </small>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
