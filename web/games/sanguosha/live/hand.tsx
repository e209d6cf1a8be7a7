import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type CardId, faceDown } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { playerAt } from "../../../../services/games/sanguosha/rules/seats.ts";
import type { PlayerState, State } from "../../../../services/games/sanguosha/rules/state.ts";
import { CardFace } from "../table/card.tsx";
import { type AnswerDraft, blank, isWay, tapCard, tapWay, usableCards } from "./answer-draft.ts";
import styles from "./hand.module.css";

interface Props {
  state: State;
  player: PlayerState;
  prompt: ChoosePrompt | null;
  draft: AnswerDraft;
  onChange: (draft: AnswerDraft) => void;
}

/** More than this many are drawn smaller. */
const fullRow = 6;

/** The hand, with the equipment that can be spent; above it, any other cards to pick from. */
export function Hand({ state, player, prompt, draft, onChange }: Props): ReactNode {
  const t = useTranslations("cardPlay");
  const zones = useTranslations("cardTable.zones");
  const usable = prompt ? usableCards(prompt, draft) : [];
  const offered = [...new Set(prompt?.choices.flatMap(({ cards }) => cards.from))];
  const worn = player.equipment.filter((card) => [...usable, ...draft.cards].includes(card));
  const own = [...player.hand, ...worn];
  const others = offered.filter((card) => ![...own, ...player.equipment].includes(card));
  const blind = prompt?.choices.find(({ as }) => as === "hand");
  const owner = prompt?.question.about === "pick" ? playerAt(state, prompt.question.other) : null;
  const ordered = draft.way?.as === "top" || draft.way?.as === "bottom";

  function tap(card: CardId): void {
    if (prompt) onChange(tapCard(prompt, draft, card));
    else onChange(draft.cards.includes(card) ? blank : { ...blank, cards: [card] });
  }

  function tagOf(card: CardId): ReactNode {
    if (ordered) return draft.cards.indexOf(card) + 1 || null;
    if (worn.includes(card)) return zones("equipment");
    return owner?.judgement.some((delayed) => delayed.card === card) && zones("judgement");
  }

  const button = (card: CardId): ReactNode => (
    <button
      key={card}
      type="button"
      aria-pressed={draft.cards.includes(card)}
      data-usable={prompt ? usable.includes(card) || others.includes(card) : undefined}
      onClick={() => tap(card)}
    >
      <CardFace card={card} />
      {tagOf(card) && <small>{tagOf(card)}</small>}
    </button>
  );

  return (
    <>
      {(blind || others.length > 0) && (
        <section aria-label={t("offered")} className={styles.tray}>
          {prompt && blind && (
            <button
              type="button"
              aria-pressed={isWay(draft.way, blind)}
              data-usable
              onClick={() => onChange(tapWay(prompt, draft, blind))}
            >
              <CardFace card={faceDown} />
              <small>{t("blind", { count: owner?.hand.length ?? 0 })}</small>
            </button>
          )}
          {others.map(button)}
        </section>
      )}
      <section aria-label={zones("hand")} className={styles.hand} data-many={own.length > fullRow}>
        {own.map(button)}
        {own.length === 0 && <p>{t("emptyHand")}</p>}
      </section>
    </>
  );
}
