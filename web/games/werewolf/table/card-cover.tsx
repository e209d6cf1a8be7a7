import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { CardBack } from "../../../shared/art/role-card.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./card-cover.module.css";

interface Props {
  seat: Seat;
  name: string | undefined;
  /** Drawn only once the card is turned. */
  face: ReactNode;
  onClose: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** One seat's card over the whole display, face down until it is tapped. */
export function CardCover({ seat, name, face, onClose, children }: Props): ReactNode {
  const t = useTranslations("console.card");
  const [faceUp, setFaceUp] = useState(false);
  return (
    <section className={styles.cover} aria-label={t("title", { seat })}>
      <h2>
        {t("title", { seat })} {name}
      </h2>
      <button type="button" className={styles.card} onClick={() => setFaceUp(!faceUp)}>
        {faceUp ? face : <CardBack>{t("turn")}</CardBack>}
      </button>
      <footer>
        <Button onClick={onClose}>{t("done")}</Button>
        {children}
      </footer>
    </section>
  );
}
