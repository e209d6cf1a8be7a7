import { Moon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../../services/engine/contract.ts";
import { allSeats } from "../../../../../../services/games/werewolf/rules/seats.ts";
import { seatNames } from "../../../../../features/judge/seating/lineup.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import { CardCover } from "../../../table/card-cover.tsx";
import { DealtCard } from "../../../table/dealt-card.tsx";
import { SpareCards } from "../../../table/spare-cards.tsx";
import { useSession } from "../../session.ts";
import { useQuestion } from "../question-context.tsx";
import { QuestionScreen } from "../question-screen.tsx";

interface Props {
  seat: Seat;
  onGoTo: (seat: Seat | null) => void;
}

/** One seat's card, for a table that has no physical ones. */
function OwnCard({ seat, onGoTo }: Props): ReactNode {
  const t = useTranslations("console.card");
  const { record, names, setHideRoles } = useSession();
  const { state } = useQuestion();

  // The phone may still be in a player's sight.
  function close(): void {
    setHideRoles(true);
    onGoTo(null);
  }

  return (
    <CardCover
      seat={seat}
      name={seatNames(record.players, names)[seat]}
      face={<DealtCard seat={seat} state={state} />}
      onClose={close}
    >
      {seat < state.seats && (
        <Button variant="primary" onClick={() => onGoTo(seat + 1)}>
          {t("next", { seat: seat + 1 })}
        </Button>
      )}
    </CardCover>
  );
}

export function Nightfall(): ReactNode {
  const t = useTranslations("console.dusk");
  const { hideRoles } = useSession();
  const { state, answer, live } = useQuestion();
  const [looking, setLooking] = useState<Seat | null>(null);
  const justDealt = state.round === 0;
  // In a correction or a branch there is nobody to show a card to.
  const dealt = live ? "showCards" : "dealt";
  return (
    <>
      <QuestionScreen
        question={t(justDealt ? dealt : "question")}
        details={justDealt && !hideRoles && <SpareCards state={state} />}
        pick={justDealt && live ? { enabled: allSeats(state), onTap: setLooking } : undefined}
      >
        <Button variant="primary" icon={Moon} onClick={() => answer({ type: "nightfall" })}>
          {t("nightfall")}
        </Button>
      </QuestionScreen>
      {looking !== null && <OwnCard key={looking} seat={looking} onGoTo={setLooking} />}
    </>
  );
}
