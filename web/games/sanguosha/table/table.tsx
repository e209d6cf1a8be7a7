import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { type CardId, cardOf } from "../../../../services/games/sanguosha/rules/deck.ts";
import { distancesFrom } from "../../../../services/games/sanguosha/rules/distance.ts";
import type { PlayerState, State } from "../../../../services/games/sanguosha/rules/state.ts";
import { phaseNames, seatName } from "../../../../services/games/sanguosha/words/names.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { classes } from "../../../shared/ui/classes.ts";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useSize } from "../../../shared/ui/use-size.ts";
import { ArrowLayer } from "./arrow-layer.tsx";
import type { Arrow } from "./arrows.ts";
import { CardFace } from "./card.tsx";
import { CardText, SeatText } from "./explain.tsx";
import { areaAt, cornerOf, gridAreas } from "./ring.ts";
import { SeatTile } from "./seat-tile.tsx";
import styles from "./table.module.css";

export interface SeatPick {
  readonly legal: readonly Seat[];
  readonly picked: readonly Seat[];
  onPick(seat: Seat): void;
}

interface TableProps {
  state: State;
  names?: SeatNames;
  /** This seat sits at the foot, and distances are measured from it. */
  viewer?: Seat;
  arrows?: readonly Arrow[];
  /** Lays out each hand's cards, as far as the state knows them. */
  openHands?: boolean;
  /** Hides the identities of the living, but for the Lord's. */
  hideIdentities?: boolean;
  /** What lies in the middle, if not the state's table. */
  cards?: readonly CardId[];
  /** Who has yet to answer. */
  waiting?: readonly Seat[];
  pick?: SeatPick;
  /** A few characters on a seat. */
  marks?: Readonly<Partial<Record<Seat, ReactNode>>>;
}

function covered(player: PlayerState): PlayerState {
  return player.alive && player.identity !== "lord" ? { ...player, identity: null } : player;
}

/** An arrow needs no label when its card lies in the middle. */
function withoutEcho(arrow: Arrow, cards: readonly CardId[]): Arrow {
  return cards.some((card) => cardOf(card).name === arrow.what) ? { ...arrow, what: null } : arrow;
}

function targetOf(pick: SeatPick, seat: Seat): "picked" | "legal" | "barred" {
  if (pick.picked.includes(seat)) return "picked";
  return pick.legal.includes(seat) ? "legal" : "barred";
}

/** In place of container queries, which iOS 15 lacks. */
function frameClass(width: number): string {
  return classes(styles.frame, width >= 640 && styles.wide, width >= 880 && styles.widest);
}

/** The cards on the table, which explain themselves on a tap, and the size of the pile. */
function Middle({ state, cards }: { state: State; cards: readonly CardId[] }): ReactNode {
  const t = useTranslations("cardTable");
  const [read, setRead] = useState<readonly CardId[] | null>(null);
  return (
    <>
      {cards.length > 0 && (
        <button type="button" className={styles.cards} onClick={() => setRead(cards)}>
          {cards.map((card) => (
            <span key={card}>
              <CardFace card={card} />
            </span>
          ))}
        </button>
      )}
      {!state.physical && state.round > 0 && (
        <p className={styles.pile}>{t("pile", { round: state.round, count: state.pile.length })}</p>
      )}
      {read && (
        <Dialog title={t("onTable")} onClose={() => setRead(null)}>
          {read.map((card) => (
            <CardText key={card} card={card} />
          ))}
        </Dialog>
      )}
    </>
  );
}

/** A picture of any state. A tap on a seat picks it if it may be picked, or else explains it. */
export function Table(props: TableProps): ReactNode {
  const { state, names = {}, viewer, arrows = [], waiting = [], pick, marks = {} } = props;
  const t = useTranslations("cardTable");
  const say = useWording();
  const [frame, { width }] = useSize();
  const [reading, setReading] = useState<Seat>(0);
  const players = props.hideIdentities ? state.players.map(covered) : state.players;
  const count = players.length;
  const measures = viewer && state.round > 0 && !state.ending && players[viewer - 1]?.alive;
  const distances = new Map(measures && !state.physical ? distancesFrom(state, viewer) : []);
  const areas = { "--areas": gridAreas(count), "--wide-areas": gridAreas(count, true) };
  const cards = props.cards ?? state.table;
  const read = players[reading - 1];

  return (
    <div ref={frame} className={frameClass(width)}>
      <div
        className={styles.table}
        style={areas as CSSProperties}
        data-large={count > 8 || undefined}
        data-open={props.openHands || undefined}
      >
        <ol aria-label={t("seats")} className={styles.seats}>
          {players.map((player) => {
            const { seat } = player;
            const area = areaAt((seat - (viewer ?? 1) + count) % count);
            const target = pick && targetOf(pick, seat);
            const hasTurn = seat === state.turn && !state.ending;
            return (
              <li key={seat} style={{ gridArea: area }} data-corner={cornerOf(count, area)}>
                <SeatTile
                  player={player}
                  name={names[seat]}
                  distance={distances.get(seat)}
                  phase={hasTurn ? say(phaseNames[state.phase]) : undefined}
                  waiting={waiting.includes(seat)}
                  openHand={props.openHands ?? false}
                  physical={state.physical}
                  target={target}
                  mark={marks[seat]}
                  onTap={() => (pick && target !== "barred" ? pick.onPick(seat) : setReading(seat))}
                />
              </li>
            );
          })}
        </ol>
        <div className={styles.middle}>
          <Middle state={state} cards={cards} />
        </div>
        <ArrowLayer arrows={arrows.map((arrow) => withoutEcho(arrow, cards))} layout={state} />
      </div>
      {read && (
        <Dialog
          title={dotted(say(seatName(state, reading)), names[reading])}
          onClose={() => setReading(0)}
        >
          <SeatText state={state} player={read} distance={distances.get(reading)} />
        </Dialog>
      )}
    </div>
  );
}
