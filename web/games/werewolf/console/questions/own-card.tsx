import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleAt } from "../../../../../services/games/werewolf/roles/index.ts";
import { seatNames } from "../../../../features/judge/seating/seat-names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { groupTones } from "../../table/seat-display.ts";
import { useSession } from "../session.ts";
import styles from "./own-card.module.css";
import { useQuestion } from "./question-context.tsx";

interface Props {
  seat: Seat;
  onGoTo: (seat: Seat | null) => void;
}

/** One seat's card, over the whole display, for a table that has no physical ones. */
export function OwnCard({ seat, onGoTo }: Props): ReactNode {
  const t = useTranslations("console.card");
  const say = useWording();
  const { record, names, setHideRoles } = useSession();
  const { state } = useQuestion();
  const [faceUp, setFaceUp] = useState(false);
  const role = faceUp ? roleAt(state, seat) : undefined;

  // The phone may still be in a player's sight.
  function close(): void {
    setHideRoles(true);
    onGoTo(null);
  }

  return (
    <section className={styles.cover} aria-label={t("title", { seat })}>
      <h2>
        {t("title", { seat })} {seatNames(record.players, names)[seat]}
      </h2>
      <button
        type="button"
        className={styles.card}
        data-tone={role ? groupTones[role.group] : "info"}
        onClick={() => setFaceUp(!faceUp)}
      >
        {role ? <strong>{say(role.name)}</strong> : t("turn")}
      </button>
      <footer>
        <Button onClick={close}>{t("done")}</Button>
        {seat < state.seats && (
          <Button variant="primary" onClick={() => onGoTo(seat + 1)}>
            {t("next", { seat: seat + 1 })}
          </Button>
        )}
      </footer>
    </section>
  );
}
