import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import styles from "../questions/panel.module.css";
import { useLiveMatch } from "../use-live-match.ts";
import type { Acting } from "./use-acting.ts";

/** The seats that the judge may answer for, each above the answer that it has given. */
export function SeatPad({ seats, acting }: { seats: readonly Seat[]; acting: Acting }): ReactNode {
  const t = useTranslations("live.judge");
  const { answerOf } = useLiveMatch();

  function brief(seat: Seat, answer: Command | null): string {
    if (answer?.type === "act") return t(`brief.${answer.skill}`, { seat: answer.target });
    if (answer?.type === "stand") return t(answer.seats.length > 0 ? "brief.stand" : "brief.stay");
    if (answer?.type !== "vote") return answer ? t("brief.pass") : "";
    const target = answer.ballots?.[seat];
    return target ? t("brief.ballot", { seat: target }) : t("brief.abstain");
  }

  // A lone seat that is being acted for is named in the question.
  if (seats.length <= 1 && seats.every((seat) => acting.seats.includes(seat) && !answerOf(seat)))
    return null;
  return (
    <div className={styles.pad}>
      {seats.map((seat) => (
        <Button
          key={seat}
          aria-label={`${t("actFor", { seat })} ${brief(seat, answerOf(seat))}`.trim()}
          aria-pressed={acting.seats.includes(seat)}
          data-awaited={acting.awaited.includes(seat)}
          onClick={() => acting.toggle(seat)}
        >
          {seat}
          <small>{brief(seat, answerOf(seat))}</small>
        </Button>
      ))}
    </div>
  );
}
