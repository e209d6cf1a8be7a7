import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleOf } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import { type CardId, cardOf, faceDown } from "../../../../services/games/sanguosha/rules/deck.ts";
import {
  cardLabel,
  rankMark,
  suitMarks,
} from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import styles from "./card.module.css";
import { figureOf, iconOf } from "./icons.ts";

/** A playing card. Its width is the `--card` of whatever holds it. */
export function CardFace({ card }: { card: CardId }): ReactNode {
  const t = useTranslations("cardTable");
  const say = useWording();
  if (card === faceDown) {
    return <span role="img" aria-label={t("faceDown")} className={styles.back} />;
  }
  const { name, suit, rank, colour } = cardOf(card);
  const rule = ruleOf(name);
  const Icon = iconOf(name);
  const title = say(rule.name);
  return (
    <span
      role="img"
      aria-label={say(cardLabel(card))}
      className={styles.face}
      data-kind={rule.kind === "basic" ? name : rule.kind}
    >
      <span className={styles.index} data-colour={colour}>
        {suitMarks[suit]}
        {rankMark(rank)}
        <small>{figureOf(name)}</small>
      </span>
      <Icon />
      <span className={styles.name} data-length={title.length}>
        {title}
      </span>
    </span>
  );
}

/** A card in a line of text, or in an open hand. */
export function CardChip({ card }: { card: CardId }): ReactNode {
  const say = useWording();
  const { name, suit, colour } = cardOf(card);
  return (
    <span className={styles.chip} title={say(cardLabel(card))}>
      <span data-colour={colour}>{suitMarks[suit]}</span>
      {say(ruleOf(name).name)}
    </span>
  );
}
