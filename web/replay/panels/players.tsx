import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../services/games/contract.ts";
import { allSeats, deathOf } from "../../../services/games/werewolf/table.ts";
import { causeNames } from "../../../services/games/werewolf/words/names.ts";
import { halfName } from "../../../services/games/werewolf/words/stages.ts";
import { Link } from "../../address/link.tsx";
import { mayRead, useClub } from "../../api/use-club.ts";
import { useWording } from "../../i18n/wording.ts";
import { Tag } from "../../ui/tag.tsx";
import { SeatLabel } from "../seat-label.tsx";
import styles from "./lists.module.css";
import type { PanelProps } from "./panel.ts";

/** Each seat, with how it fared and a link to its player's page. */
export function Players({ match, place, names }: PanelProps): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const club = useClub().data;
  const { state } = place.known.at(-1) ?? place.frame;

  function nameAt(seat: Seat): ReactNode {
    const player = match.players.find((seated) => seated.seat === seat)?.player;
    // A player's link opens that player's page, and nobody else's.
    if (!player || !club || !(mayRead(club) || club.keyPlayerId === player)) return names[seat];
    return <Link href={`/c/${club.slug}/players/${player}`}>{names[seat]}</Link>;
  }

  return (
    <ol className={styles.players}>
      {allSeats(state).map((seat) => {
        const death = deathOf(state, seat);
        const won = state.ending?.winners.includes(seat);
        return (
          <li key={seat}>
            <SeatLabel seat={seat} state={state} name={nameAt(seat)} withRole />
            <small>
              {death && `${say(halfName(death.round, death.time))} ${say(causeNames[death.cause])}`}
            </small>
            {state.ending && <Tag tone={won ? "success" : "plain"}>{t(won ? "won" : "lost")}</Tag>}
          </li>
        );
      })}
    </ol>
  );
}
