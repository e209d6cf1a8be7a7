import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { seatName } from "../../../../services/games/sanguosha/words/names.ts";
import { useRoom } from "../../../features/room/session.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./dock.module.css";
import type { LiveMatch } from "./use-live-match.ts";

interface Props {
  live: LiveMatch;
  acting: Seat | null;
  onChange: (seat: Seat) => void;
}

/** The seats that have yet to answer, for one of which the judge acts. */
export function JudgeBar({ live: { prompts, state }, acting, onChange }: Props): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const { judge } = useRoom();
  if (!judge || prompts.length === 0) return null;
  return (
    <div className={styles.ways}>
      {t("actFor")}
      {prompts.map(({ seat }) => (
        <Button key={seat} aria-pressed={seat === acting} onClick={() => onChange(seat)}>
          {say(seatName(state, seat))}
        </Button>
      ))}
    </div>
  );
}
