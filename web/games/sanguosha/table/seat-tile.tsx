import { Check, Hourglass, Layers, Skull } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleOf } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import { findGeneral } from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import {
  type CardName,
  cardOf,
  faceDown,
} from "../../../../services/games/sanguosha/rules/deck.ts";
import type { PlayerState } from "../../../../services/games/sanguosha/rules/state.ts";
import { generalName } from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SeatFace } from "../../../shared/people/seating.tsx";
import { classes } from "../../../shared/ui/classes.ts";
import { CardChip } from "./card.tsx";
import { HitPoints, IdentitySeal } from "./emblems.tsx";
import { figureOf, iconOf } from "./icons.ts";
import kingdoms from "./kingdom.module.css";
import styles from "./seat-tile.module.css";

interface Props {
  player: PlayerState;
  name?: string;
  distance?: number;
  /** The phase, if the turn is this seat's. */
  phase?: string;
  waiting: boolean;
  openHand: boolean;
  /** With physical cards, a seat with no general is not choosing one: it is yet to be entered. */
  physical: boolean;
  /** Undefined while no target is being picked. */
  target?: "legal" | "picked" | "barred";
  mark?: ReactNode;
  onTap: () => void;
}

function Item({ name, delayed }: { name: CardName; delayed?: boolean }): ReactNode {
  const title = useWording()(ruleOf(name).name);
  const Icon = iconOf(name);
  const isMount = ruleOf(name).slot?.endsWith("mount");
  return (
    <span className={classes(styles.item, delayed && styles.delayed)} title={title}>
      <Icon />
      <span className={isMount ? "visually-hidden" : styles.title}>{title}</span>
      {figureOf(name)}
    </span>
  );
}

export function SeatTile(props: Props): ReactNode {
  const { player, name, distance, phase, waiting, openHand, target, mark, onTap } = props;
  const { seat, general, alive, hp, maxHp, hand, equipment, judgement } = player;
  const t = useTranslations("cardTable");
  const say = useWording();
  const unnamed = props.physical ? t("seat", { seat }) : t("noGeneral");
  const dealt = maxHp > 0;
  return (
    <button
      type="button"
      className={styles.tile}
      data-seat={seat}
      data-dead={!alive || undefined}
      data-turn={phase ? "" : undefined}
      data-target={target}
      aria-pressed={target === "legal" || target === "picked" ? target === "picked" : undefined}
      onClick={onTap}
    >
      <span
        className={classes(styles.general, kingdoms.band)}
        data-kingdom={findGeneral(general ?? "")?.kingdom}
      >
        <SeatFace seat={seat} name={name} />
        <b>{general ? say(generalName(general)) : unnamed}</b>
        {target === "picked" && <Check />}
        {waiting && !phase && target !== "picked" && <Hourglass aria-label={t("waiting")} />}
      </span>
      <span className={styles.line}>
        <IdentitySeal identity={player.identity} />
        <span className={styles.name}>{name ? `${seat} ${name}` : t("seat", { seat })}</span>
        {distance !== undefined && <small>{t("distanceShort", { distance })}</small>}
      </span>
      <span className={styles.line}>
        {alive && dealt && <HitPoints hp={hp} maxHp={maxHp} />}
        {alive && dealt && hp <= 0 && <b className={styles.dying}>{t("dying")}</b>}
        {alive && dealt && (
          <span role="img" aria-label={t("hand", { count: hand.length })} className={styles.count}>
            <Layers />
            {hand.length}
          </span>
        )}
        {!alive && (
          <span>
            <Skull /> {t("dead")}
          </span>
        )}
      </span>
      <span className={styles.items}>
        {judgement.map(({ card, as }) => (
          <Item key={card} name={as} delayed />
        ))}
        {equipment.map((card) => (
          <Item key={card} name={cardOf(card).name} />
        ))}
      </span>
      {openHand && (
        <span className={styles.items}>
          {hand.map((card) => card !== faceDown && <CardChip key={card} card={card} />)}
        </span>
      )}
      {phase && <span className={styles.phase}>{phase}</span>}
      {mark && <span className={styles.mark}>{mark}</span>}
    </button>
  );
}
