import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Comparison, Rate } from "../../../../../services/statistics/replies.ts";
import { Link } from "../../../../shared/address/link.tsx";
import { type Query, withQuery } from "../../../../shared/address/query.ts";
import { mayRead, useClub } from "../../../../shared/api/use-club.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Await } from "../../../../shared/ui/failure.tsx";
import { nameOf } from "../../figure.ts";
import { FigureDialog } from "../../figure-dialog.tsx";
import { FigureLink } from "../../figure-link.tsx";
import { useGameFigures } from "../../game.ts";
import { RateText } from "../../rate-text.tsx";
import shared from "../../statistics.module.css";
import { NarrowTable } from "../narrow-table.tsx";
import styles from "../player-list.module.css";
import { usePlayerReply } from "../use-player.ts";

/** A player's own link does not open the club's matches. */
function ClubRate({ rate, filter }: { rate: Rate; filter: Query }): ReactNode {
  const club = useClub().data;
  const game = useGameFigures().id;
  const reading = <RateText rate={rate} look="stack" />;
  if (!club || !mayRead(club)) return reading;
  const query = { ...filter, game, figure: rate.figure };
  return <Link href={withQuery(`/c/${club.slug}/statistics`, query)}>{reading}</Link>;
}

/** Each of the player's overall figures beside the club's. */
export function AgainstClub({ filter, player }: { filter: Query; player: string }): ReactNode {
  const t = useTranslations("people.findings");
  const say = useWording();
  const game = useGameFigures();

  function table({ own, club }: Comparison): ReactNode {
    const counted = Object.entries(own).filter(([, rate]) => rate.of > 0);
    if (counted.length === 0) return null;
    return (
      <>
        <h2>{t("average")}</h2>
        <NarrowTable heads={[t("figure"), t("own"), t("club")]}>
          {counted.map(([measure, rate]) => (
            <tr key={measure}>
              <th scope="row" className={styles.measure}>
                {say(nameOf(game, rate, "measure"))}
              </th>
              <td>
                <FigureLink rate={rate}>
                  <RateText rate={rate} look="stack" />
                </FigureLink>
              </td>
              <td>{club[measure] && <ClubRate rate={club[measure]} filter={filter} />}</td>
            </tr>
          ))}
        </NarrowTable>
        <p className={shared.hint}>{t("averageHint")}</p>
        <FigureDialog statistics={{ overall: own }} filter={{ ...filter, player }} />
      </>
    );
  }

  return <Await reply={usePlayerReply<Comparison>("comparison", filter)}>{table}</Await>;
}
