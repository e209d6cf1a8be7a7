import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { useSize } from "../../../shared/ui/use-size.ts";
import { ArrowLayer } from "./arrow-layer.tsx";
import { type Arrow, ballotHue, isSecret, votesBySeat } from "./arrows.ts";
import { layOut } from "./layout.ts";
import { SeatCard, type SeatHint, type SeatPick } from "./seat-card.tsx";
import { speakerOf, viewSeat } from "./seat-display.ts";
import styles from "./table.module.css";

export interface TableProps {
  state: State;
  names?: SeatNames;
  /** Hides the cards, the causes of the night's deaths and the night's arrows. */
  hideRoles?: boolean;
  arrows?: readonly Arrow[];
  /** Who has the floor, if not the state's latest speaker. */
  speaking?: Seat | null;
  /** Whether it is dark, if not as the state says. */
  night?: boolean;
  /** As low as a thumb allows. */
  compact?: boolean;
  pick?: SeatPick;
  /** A few characters beside a seat. */
  marks?: Readonly<Partial<Record<Seat, ReactNode>>>;
  /** An icon or two on a seat's card. */
  statuses?: Readonly<Partial<Record<Seat, ReactNode>>>;
  hintOf?: (seat: Seat) => SeatHint | undefined;
  /** Goes in the middle, under the arrows. */
  children?: ReactNode;
}

/** The seats in a ring, or in two columns where a ring does not fit. */
export function Table(props: TableProps): ReactNode {
  const { state, names = {}, hideRoles = false, compact, pick, marks = {}, children } = props;
  const { speaking = speakerOf(state), night = isNight(state) } = props;
  const t = useTranslations("table");
  const [element, { width }] = useSize();
  const layout = useMemo(() => layOut(state.seats, width, compact), [state.seats, width, compact]);
  const arrows = (props.arrows ?? []).filter((arrow) => !(hideRoles && isSecret(arrow)));
  const votes = votesBySeat(arrows);

  return (
    <div
      ref={element}
      className={styles.table}
      style={{ height: layout.height }}
      data-theme={night ? "dark" : undefined}
      data-form={layout.form}
      data-arrows={arrows.length > 0 ? "" : undefined}
    >
      <ol aria-label={t("seats")} className={styles.seats}>
        {layout.positions.map(({ at, inward }, index) => {
          const seat = index + 1;
          const received = votes.get(seat);
          const ink = `ballot-${ballotHue(votes, seat)}`;
          return (
            <li
              key={seat}
              style={{ left: at.x, top: at.y, ...layout.card }}
              data-side={inward.x < 0 ? "right" : "left"}
            >
              <SeatCard
                view={viewSeat(state, seat, hideRoles)}
                name={names[seat]}
                speaking={seat === speaking}
                pick={pick}
                tally={received === undefined ? null : { votes: received, ink }}
                mark={marks[seat]}
                status={props.statuses?.[seat]}
                hint={props.hintOf?.(seat)}
              />
            </li>
          );
        })}
      </ol>
      <div className={styles.centre} style={{ width: Math.max(0, layout.clearing - 8) }}>
        {children}
      </div>
      <ArrowLayer layout={layout} arrows={arrows} board={state.board} />
    </div>
  );
}
