import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedSeat } from "../../../../services/matches/replies.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import styles from "./match-rows.module.css";

/** The faces of those who sat here. Their names follow, as far as there is room. */
export function SeatFaces({ seats }: { seats: readonly ListedSeat[] }): ReactNode {
  const t = useTranslations("matches");
  const players = seats.flatMap(({ player }) => player ?? []);
  if (players.length === 0) return null;
  return (
    <p className={styles.faces}>
      {players.map((player) => (
        <Face key={player.id} player={player} />
      ))}
      <span className={styles.names}>{players.map(({ name }) => name).join(t("comma"))}</span>
    </p>
  );
}
