import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { useRoom } from "../../../../features/room/session.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { deedName } from "../questions/night-question.ts";
import styles from "../questions/panel.module.css";
import { useAsking } from "../questions/use-question.ts";
import { useLiveMatch } from "../use-live-match.ts";

/** The seats for which the judge's next tap answers. */
interface Acting {
  readonly seats: readonly Seat[];
  /** Those who have yet to answer, counting answers on their way. */
  readonly awaited: readonly Seat[];
  /** Whether several seats are being asked the same thing. */
  readonly many: boolean;
  toggle(seat: Seat): void;
  choose(seats: readonly Seat[] | null): void;
}

/** Unless the judge picks others, they are those with no phone: one by one, or at night all at once. */
export function useActing(): Acting {
  const { room } = useRoom();
  const { turn, answerOf } = useLiveMatch();
  const [picked, setPicked] = useState<{ turn?: number; seats: readonly Seat[] } | null>(null);
  const scene = turn?.scene?.type;
  const asOne = scene === "cards" || scene === "call";
  const many = asOne || scene === "stand" || scene === "vote" || scene === "debate-vote";
  const awaited = turn?.waitingFor.filter((seat) => answerOf(seat) === null) ?? [];
  const phoneless = awaited.filter((seat) => room.seats[seat - 1]?.holder === "judge");
  const own = picked?.turn === turn?.n ? (picked?.seats ?? []) : [];
  const choose = (seats: readonly Seat[] | null): void => {
    setPicked(seats && { turn: turn?.n, seats });
  };
  return {
    seats: own.length > 0 ? own : phoneless.slice(0, asOne ? undefined : 1),
    awaited,
    many,
    choose,
    toggle(seat) {
      if (own.includes(seat)) choose(own.filter((other) => other !== seat));
      else choose(many ? [...own, seat].sort((one, other) => one - other) : [seat]);
    },
  };
}

/** The seats that the judge may answer for, each above the answer that it has given. */
export function SeatPad({ seats, acting }: { seats: readonly Seat[]; acting: Acting }): ReactNode {
  const t = useTranslations("live.judge");
  const { answerOf } = useLiveMatch();
  const asking = useAsking();
  const now = current(asking.state);

  function brief(seat: Seat, answer: Command | null): string {
    // A button is narrow, and in it a bare number is a seat.
    if (answer?.type === "act")
      return deedName(asking, answer)
        .toLowerCase()
        .replace(/seats? |号$/, "");
    if (answer?.type === "settle-debate" && now.name === "debate-vote") {
      return t("brief.for", { seat: answer.won ? now.seat : now.target });
    }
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
