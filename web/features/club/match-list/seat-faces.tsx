import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedSeat } from "../../../../services/matches/replies.ts";
import { botName } from "../../../shared/people/bots.ts";
import type { Named } from "../../../shared/people/named.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import styles from "./match-rows.module.css";

interface Props {
  seats: readonly ListedSeat[];
  /** Whether a seat that has no player is a bot's. */
  bots: boolean;
}

/** The faces of those who sat here. Their names follow, as far as there is room. */
export function SeatFaces({ seats, bots }: Props): ReactNode {
  const t = useTranslations("matches");
  const players = seats.flatMap(
    ({ seat, player }) => player ?? (bots ? { name: botName(seat) } : []),
  );
  if (players.length === 0) return null;
  return (
    <p className={styles.faces}>
      {players.map((player: Named) => (
        <Face key={player.id ?? player.name} player={player} />
      ))}
      <span className={styles.names}>{players.map(({ name }) => name).join(t("comma"))}</span>
    </p>
  );
}
