import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { CardId } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { CardFace } from "./card.tsx";
import { CardText } from "./explain.tsx";
import styles from "./table.module.css";

/** The cards on the table, which explain themselves on a tap, and the size of the pile. */
export function Middle({ state, cards }: { state: State; cards: readonly CardId[] }): ReactNode {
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
