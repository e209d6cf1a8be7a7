import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleOf } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import { findGeneral } from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import {
  type CardId,
  type CardName,
  cardOf,
  faceDown,
} from "../../../../services/games/sanguosha/rules/deck.ts";
import { attackRange } from "../../../../services/games/sanguosha/rules/distance.ts";
import type {
  GeneralId,
  PlayerState,
  State,
} from "../../../../services/games/sanguosha/rules/state.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import { kingdomNames } from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { CardFace } from "./card.tsx";
import styles from "./explain.module.css";

/** `as` is what a converted card counts as. */
export function CardText({ card, as }: { card: CardId; as?: CardName }): ReactNode {
  const t = useTranslations("cardTable");
  const say = useWording();
  const { name, text, kind, ability } = ruleOf(as ?? cardOf(card).name);
  return (
    <div className={styles.card}>
      <CardFace card={card} />
      <p>
        <b>{say(name)}</b>{" "}
        <small>{ability?.range ? t("weapon", { range: ability.range }) : t(`kinds.${kind}`)}</small>
        <br />
        {say(text)}
      </p>
    </div>
  );
}

export function Skills({ general }: { general: GeneralId | null }): ReactNode {
  const say = useWording();
  return findGeneral(general ?? "")?.skills.map(({ id, name, text }) => (
    <span key={id} className={styles.skill}>
      <b>{say(name)}</b> {say(text)}
    </span>
  ));
}

interface Props {
  state: State;
  player: PlayerState;
  distance?: number;
}

/** All that is known of a seat, with the text of each skill and card. */
export function SeatText({ state, player, distance }: Props): ReactNode {
  const t = useTranslations("cardTable");
  const say = useWording();
  const { seat, identity, alive, hp, maxHp, hand, equipment, judgement } = player;
  const general = findGeneral(player.general ?? "");
  const zones = {
    equipment: equipment.map((card) => <CardText key={card} card={card} />),
    judgement: judgement.map((delayed) => <CardText key={delayed.card} {...delayed} />),
    hand: hand.flatMap((card) => (card === faceDown ? [] : <CardText key={card} card={card} />)),
  };
  const inPlay = alive && maxHp > 0;
  const facts = [
    identity && say(identityNames[identity]),
    general?.kingdom && `${say(kingdomNames[general.kingdom])} · ${t(general.gender)}`,
    !alive && t("dead"),
    inPlay && t("hp", { hp, maxHp }),
    inPlay && t("hand", { count: hand.length }),
    inPlay && t("range", { range: attackRange(state, seat) }),
    distance !== undefined && t("distance", { distance }),
  ];
  return (
    <div className={styles.seat}>
      <p className={styles.facts}>{facts.map((fact) => fact && <Tag key={fact}>{fact}</Tag>)}</p>
      <Skills general={player.general} />
      {(["equipment", "judgement", "hand"] as const).map(
        (zone) =>
          zones[zone].length > 0 && (
            <section key={zone} className={styles.seat}>
              <h3>{t(`zones.${zone}`)}</h3>
              {zones[zone]}
            </section>
          ),
      )}
    </div>
  );
}
