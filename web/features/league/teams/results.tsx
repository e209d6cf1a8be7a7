import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { TeamProfile, TeamResult } from "../../../../services/league/profiles/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { withQuery } from "../../../shared/address/query.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Seal, sealKinds } from "../../../shared/ui/honours.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { signed } from "../words.ts";
import styles from "./teams.module.css";

const firstRows = 8;

function SeatLine({ seat }: { seat: TeamResult["seats"][number] }): ReactNode {
  const t = useTranslations("career");
  const game = useCurrentGame();
  const say = useWording();
  const { player, role, outcome, points, awards } = seat;
  return (
    <p className={styles.seat}>
      <b className={styles.outcome} data-outcome={outcome} title={t(`outcomes.${outcome}`)}>
        {t(`marks.${outcome}`)}
      </b>
      {player && <PlayerName player={player} size={24} />}
      {role && (
        <small>
          <Emblem emblem={game.emblemOf(role)} /> {say(game.roleName(role))}
        </small>
      )}
      {awards.map((award) => (
        <Seal key={award} kind={sealKinds[award]}>
          {t(`awards.${award}`)}
        </Seal>
      ))}
      <b className={styles.gain}>{signed(points ?? 0)}</b>
    </p>
  );
}

/** A team's matches, the latest first, with who played each and what they scored. */
export function Results({ profile }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career.team");
  const { club } = useAddress();
  const day = useDay();
  const [unfolded, setUnfolded] = useState(false);
  const { results, matches, season, team } = profile;
  if (matches === 0) return null;
  const folded = !unfolded && results.length > firstRows;
  const everyMatch = withQuery(`/c/${club}/matches`, { season: season.id, team: team.id });
  return (
    <Card title={t("results")} subtitle={t("matches", { matches })}>
      <ul className={styles.list}>
        {results.slice(0, folded ? firstRows : undefined).map(({ match, seats }) => (
          <li key={match.id} className={styles.result}>
            <Link href={`/c/${club}/matches/${match.id}`} className={styles.match}>
              {match.label ?? match.title ?? t("replay")} <small>{day(match.day)}</small>
            </Link>
            {seats.map((seat, index) => (
              <SeatLine key={seat.player?.id ?? index} seat={seat} />
            ))}
          </li>
        ))}
      </ul>
      {folded && (
        <Button variant="quiet" onClick={() => setUnfolded(true)}>
          {t("more", { left: results.length - firstRows })}
        </Button>
      )}
      {!folded && matches > results.length && (
        <ButtonLink variant="quiet" href={everyMatch}>
          {t("everyMatch")}
        </ButtonLink>
      )}
    </Card>
  );
}
