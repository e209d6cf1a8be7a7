import { UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Pair, PairList, PairMeasure } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { setFilter } from "../../club/match-list/filter.ts";
import { RateDialog } from "../figure-dialog.tsx";
import { FigureLink } from "../figure-link.tsx";
import { Filtered, Filters, isNarrowed, matchFilters, NothingFits } from "../filters.tsx";
import { useGameFigures } from "../game.ts";
import { RateText } from "../rate-text.tsx";
import shared from "../statistics.module.css";
import { NameSearch, PlayerPager } from "./list-controls.tsx";
import { NarrowTable } from "./narrow-table.tsx";
import styles from "./player-list.module.css";
import { usePlayerReply } from "./use-player.ts";

const columns: Readonly<Record<"opponents" | "partners", readonly PairMeasure[]>> = {
  opponents: ["wonAgainst", "lostAgainst"],
  partners: ["wonWith"],
};

/** A player's own link opens nobody else's page. */
function Name({ pair }: { pair: Pair }): ReactNode {
  const club = useClub().data;
  const game = useGameFigures().id;
  const name = (
    <span className={styles.person}>
      <Face player={pair} size={32} /> {pair.name}
    </span>
  );
  if (!club || !mayRead(club)) return name;
  return <Link href={withQuery(`/c/${club.slug}/players/${pair.id}`, { game })}>{name}</Link>;
}

/** A player's head-to-head and partner records. */
export function Pairs(): ReactNode {
  const t = useTranslations("people.pairs");
  const words = useTranslations("players");
  const { player } = useAddress();
  const filter = useQuery(matchFilters);
  const { figure, as: asked, ...paging } = useQuery(["figure", "as", "search", "page"]);
  const as = asked === "partners" ? asked : "opponents";
  const query = { ...filter, ...paging };
  const reply = usePlayerReply<PairList>("pairs", { ...query, as });

  function results(list: PairList): ReactNode {
    if (list.total === 0 && isNarrowed(query)) {
      return <NothingFits title={words("nobodyFits")} filter={query} />;
    }
    if (list.total === 0)
      return <EmptyState icon={UsersRound} title={t("none")} hint={t("noneHint")} />;
    const cells = list.pairs.flatMap((pair) => columns[as].map((measure) => ({ pair, measure })));
    const open = cells.find(({ pair, measure }) => pair[measure].figure === figure);
    return (
      <>
        <NarrowTable heads={[words("columns.name"), ...columns[as].map((measure) => t(measure))]}>
          {list.pairs.map((pair) => (
            <tr key={pair.id}>
              <th scope="row">
                <Name pair={pair} />
              </th>
              {columns[as].map((measure) => (
                <td key={measure}>
                  <FigureLink rate={pair[measure]}>
                    <RateText rate={pair[measure]} look="stack" />
                  </FigureLink>
                </td>
              ))}
            </tr>
          ))}
        </NarrowTable>
        <PlayerPager list={list} />
        <p className={shared.hint}>{t("legend")}</p>
        {open && (
          <RateDialog
            title={`${open.pair.name} · ${t(open.measure)}`}
            rate={open.pair[open.measure]}
            filter={{ ...filter, player }}
          />
        )}
      </>
    );
  }

  return (
    <>
      <Segmented
        label={t("as")}
        options={(["opponents", "partners"] as const).map((value) => ({ value, label: t(value) }))}
        value={as}
        onChange={(next) => setFilter({ as: next })}
      />
      <Filters>
        <NameSearch />
      </Filters>
      <Filtered reply={reply} filter={query}>
        {results}
      </Filtered>
    </>
  );
}
