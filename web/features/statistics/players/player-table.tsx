import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { ListedPlayer, Rate } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { TeamName } from "../../../shared/people/names.tsx";
import { Face } from "../../../shared/people/portrait.tsx";
import { matchFilters } from "../filters.tsx";
import { useGameFigures } from "../game.ts";
import { RateText } from "../rate-text.tsx";
import styles from "./player-list.module.css";
import { useSorting } from "./sorting.ts";

export function PlayerTable({ players }: { players: readonly ListedPlayer[] }): ReactNode {
  const { club } = useAddress();
  const { id: game, columns: measures } = useGameFigures();
  const filter = useQuery(matchFilters);
  const { columns, sort, rising, labelOf, sortBy } = useSorting();
  const [Arrow, direction] = rising
    ? [ArrowUp, "ascending" as const]
    : [ArrowDown, "descending" as const];
  // A phone has room for one rate: the one that the list is sorted by.
  const kept = ["name", "played", measures.find((measure) => measure === sort) ?? "won"];
  const classOf = (column: string): string | undefined => {
    return kept.includes(column) ? undefined : styles.wide;
  };
  const pageOf = (id: string, figure?: string): string => {
    return withQuery(`/c/${club}/players/${id}`, { ...filter, game, figure });
  };
  const cellOf = (player: ListedPlayer, measure: string): ReactNode => {
    const rate: Rate = Reflect.get(player, measure);
    if (rate.of === 0) return "–";
    return (
      <Link href={pageOf(player.id, rate.figure)}>
        <RateText rate={rate} look="stack" />
      </Link>
    );
  };
  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                className={classOf(column)}
                aria-sort={column === sort ? direction : undefined}
              >
                <button type="button" onClick={() => sortBy(column)}>
                  {labelOf(column)} {column === sort && <Arrow />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.id}>
              <th scope="row">
                <div className={styles.holder}>
                  <Link href={pageOf(player.id)}>
                    <Face player={player} size={40} className={styles.face} />
                    {player.name}
                  </Link>
                  {player.team && (
                    <small>
                      <TeamName team={player.team} size={16} />
                    </small>
                  )}
                </div>
              </th>
              <td>{player.played}</td>
              {measures.map((measure) => (
                <td key={measure} className={classOf(measure)}>
                  {cellOf(player, measure)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
