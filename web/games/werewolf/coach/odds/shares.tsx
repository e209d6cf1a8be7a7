import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent } from "../../../../../services/engine/percent.ts";
import type { Odds } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { sidesMayChange } from "../../../../../services/games/werewolf/coach/odds/share-note.ts";
import { allSeats, deathOf } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { OverTable } from "../../../../features/coach/over-table.tsx";
import type { SeatNames } from "../../../../features/judge/seating/lineup.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import type { SeatBox } from "../../../../shared/ui/geometry.ts";
import { SeatLabel } from "../../replay/seat-label.tsx";
import styles from "./odds.module.css";
import { certainOf, ruledOut } from "./reasoning.ts";
import { useWords } from "./use-words.ts";

interface Props {
  table: State;
  odds: Odds;
  names: SeatNames;
}

function toneOf(share: number): string {
  if (share === 1) return "wolves";
  return share === 0 ? "good" : "plain";
}

/** Below each card of a ring, or between two columns: where they hide no words. */
function Pins({ boxes, odds }: { boxes: readonly SeatBox[]; odds: Odds }): ReactNode {
  const middle = boxes.reduce((sum, { left }) => sum + left, 0) / boxes.length;
  const inRing = new Set(boxes.map(({ left }) => Math.round(left))).size > 2;
  return boxes.map(({ seat, left, top, width, height }) => {
    const share = odds.wolf[seat] ?? 0;
    const side = left > middle ? "right" : "left";
    const beside = { left: side === "right" ? left : left + width, top: top + height / 4 };
    return (
      <b
        key={seat}
        aria-hidden="true"
        className={styles.pin}
        data-tone={toneOf(share)}
        data-side={inRing ? undefined : side}
        style={inRing ? { left: left + width / 2, top: top + height } : beside}
      >
        {percent(share)}%
      </b>
    );
  });
}

/** Each seat's share, in a list and beside its card on the table. */
export function RoleShares({ table, odds, names }: Props): ReactNode {
  const t = useTranslations("odds");
  const { kindName } = useWords();
  // Where sides change, a good card does not make a good seat.
  const good = sidesMayChange(table) ? t("noWolfCard") : kindName("good");
  return (
    <>
      <ol className={styles.shares}>
        {allSeats(table).map((seat) => {
          const share = odds.wolf[seat] ?? 0;
          const certain = certainOf(odds, seat);
          const not = ruledOut(table, odds, seat).map(kindName);
          const may = Object.keys(odds.roles[seat] ?? {}).map(kindName);
          const shorter =
            may.length < not.length ? may.join(t("or")) : t("not", { roles: not.join(t("comma")) });
          const known = [
            certain && (certain === "good" ? good : kindName(certain)),
            share < 1 && table.statuses[seat]?.group === "wolf" && t("turned"),
            not.length > 0 && shorter,
          ];
          return (
            <li
              key={seat}
              data-tone={toneOf(share)}
              data-out={deathOf(table, seat) ? "" : undefined}
            >
              <SeatLabel
                seat={seat}
                state={{ ...table, roles: {}, statuses: {} }}
                name={names[seat]}
              />
              <span className={styles.bar}>
                <i style={{ width: `${100 * share}%` }} />
                <small>{dotted(...known)}</small>
              </span>
              <b>{percent(share)}%</b>
            </li>
          );
        })}
      </ol>
      <OverTable>{(boxes) => <Pins boxes={boxes} odds={odds} />}</OverTable>
    </>
  );
}
