import { Moon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { OwnCard } from "./own-card.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

export function Nightfall(): ReactNode {
  const t = useTranslations("console.dusk");
  const { state, answer, live } = useQuestion();
  const [looking, setLooking] = useState<Seat | null>(null);
  const justDealt = state.round === 0;
  // In a correction or a branch there is nobody to show a card to.
  const dealt = live ? "showCards" : "dealt";
  return (
    <>
      <QuestionScreen
        question={t(justDealt ? dealt : "question")}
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
