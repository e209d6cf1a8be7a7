import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { Button } from "../../../shared/ui/button.tsx";
import type { Tone } from "../../../shared/ui/tag.tsx";
import styles from "./card-cover.module.css";

interface Props {
  seat: Seat;
  name: string | undefined;
  /** Drawn only once the card is turned. */
  face: ReactNode;
  /** The colour of the words on each side. */
  tones?: { readonly face: Tone; readonly back: Tone };
  onClose: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** One seat's card over the whole display, face down until it is tapped. */
export function CardCover({ seat, name, face, tones, onClose, children }: Props): ReactNode {
  const t = useTranslations("console.card");
  const [faceUp, setFaceUp] = useState(false);
  return (
    <section className={styles.cover} aria-label={t("title", { seat })}>
      <h2>
        {t("title", { seat })} {name}
      </h2>
      <button
        type="button"
        className={styles.card}
        data-tone={faceUp ? tones?.face : tones?.back}
        onClick={() => setFaceUp(!faceUp)}
      >
        {(faceUp && face) || t("turn")}
      </button>
      <footer>
        <Button onClick={onClose}>{t("done")}</Button>
        {children}
      </footer>
    </section>
  );
}
