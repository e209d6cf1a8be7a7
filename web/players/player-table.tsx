import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { ListedPlayer } from "../../services/analytics/replies.ts";
import { useAddress } from "../address/address.ts";
import { Link } from "../address/link.tsx";
import { useQuery, withQuery } from "../address/query.ts";
import { matchFilters } from "../statistics/filters.tsx";
import { Reading } from "../statistics/reading.tsx";
import styles from "./player-list.module.css";
import { type Column, columns, measures, useSorting } from "./sorting.ts";

export function PlayerTable({ players }: { players: readonly ListedPlayer[] }): ReactNode {
  const { club } = useAddress();
  const filter = useQuery(matchFilters);
  const { sort, rising, labelOf, sortBy } = useSorting();
  const [Arrow, direction] = rising
    ? [ArrowUp, "ascending" as const]
    : [ArrowDown, "descending" as const];
  // A phone has room for one rate: the one that the list is sorted by.
  const kept = ["name", "played", measures.find((measure) => measure === sort) ?? "won"];
  const classOf = (column: Column): string | undefined => {
    return kept.includes(column) ? undefined : styles.wide;
  };
  const pageOf = (id: string, figure?: string): string => {
    return withQuery(`/c/${club}/players/${id}`, { ...filter, figure });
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
                <Link href={pageOf(player.id)}>{player.name}</Link>
              </th>
              <td>{player.played}</td>
              {measures.map((measure) => (
                <td key={measure} className={classOf(measure)}>
                  {player[measure].of === 0 ? (
                    "–"
                  ) : (
                    <Link href={pageOf(player.id, player[measure].figure)}>
                      <Reading rate={player[measure]} look="stack" />
                    </Link>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
