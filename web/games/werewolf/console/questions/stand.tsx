import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";
import { useTaps } from "./use-taps.ts";

export function Stand({ seats }: { seats: readonly Seat[] }): ReactNode {
  const t = useTranslations("console.stand");
  const { previous, answer } = useQuestion();
  const [selected, setSelected, undo] = useTaps<readonly Seat[]>(() => {
    return previous?.type === "stand" ? previous.seats.filter((seat) => seats.includes(seat)) : [];
  });
  return (
    <QuestionScreen
      question={t("question")}
      onUndo={undo}
      pick={{ enabled: seats, selected, onTap: (seat) => setSelected(toggled(selected, seat)) }}
    >
      <Button onClick={() => setSelected(seats.filter((seat) => !selected.includes(seat)))}>
        {t("invert")}
      </Button>
      <Button variant="primary" onClick={() => answer({ type: "stand", seats: selected })}>
        {t("confirm", { count: selected.length })}
      </Button>
    </QuestionScreen>
  );
}
