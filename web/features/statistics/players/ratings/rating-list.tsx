import { Medal } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RatingList as List } from "../../../../../services/statistics/ratings/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { Link } from "../../../../shared/address/link.tsx";
import { useQuery, withQuery } from "../../../../shared/address/query.ts";
import { Face } from "../../../../shared/people/portrait.tsx";
import { EmptyState } from "../../../../shared/ui/empty-state.tsx";
import { Rank } from "../../../../shared/ui/honours.tsx";
import { Filtered, NothingFits } from "../../filters.tsx";
import { useGameFigures } from "../../game.ts";
import { RatingText } from "../../rate-text.tsx";
import shared from "../../statistics.module.css";
import { Updating, useFigures } from "../../updating.tsx";
import { NameSearch, PlayerPager } from "../list-controls.tsx";
import { NarrowTable } from "../narrow-table.tsx";
import styles from "../player-list.module.css";
import { SideChoice, useSide } from "./sides.tsx";

/** The club's players by rating. */
export function RatingList(): ReactNode {
  const t = useTranslations("people.ratings");
  const words = useTranslations("players");
  const { club } = useAddress();
  const query = useQuery(["search", "page"]);
  const scope = { game: useGameFigures().id, side: useSide().side };
  const path = withQuery(`/api/clubs/${club}/ratings`, { ...query, ...scope, pageSize: 50 });

  function results(list: List): ReactNode {
    if (list.total === 0 && query.search) {
      return <NothingFits title={words("nobodyFits")} filter={query} />;
    }
    if (list.total === 0 && !list.updating) {
      return <EmptyState icon={Medal} title={t("none")} hint={t("noneHint")} />;
    }
    return (
      <>
        <Updating reply={list} />
        <NarrowTable heads={[words("columns.name"), words("columns.played"), t("title")]}>
          {list.players.map((player) => (
            <tr key={player.id}>
              <th scope="row">
                <Link
                  href={withQuery(`/c/${club}/players/${player.id}`, { ...scope, view: "ratings" })}
                >
                  <span className={styles.person}>
                    <Rank rank={player.rank} /> <Face player={player} size={32} /> {player.name}
                  </span>
                </Link>
              </th>
              <td>{player.matches}</td>
              <td>
                <RatingText rating={player} look="stack" />
              </td>
            </tr>
          ))}
        </NarrowTable>
        <PlayerPager list={list} />
        <p className={shared.hint}>{t("legend")}</p>
      </>
    );
  }

  return (
    <>
      <div className={styles.choices}>
        <SideChoice />
        <NameSearch />
      </div>
      <Filtered reply={useFigures<List>(path)} filter={query}>
        {results}
      </Filtered>
    </>
  );
}
