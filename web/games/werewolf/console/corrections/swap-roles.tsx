import { ArrowLeftRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { swapRoles } from "../../../../../services/games/werewolf/rules/corrections.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { QuestionScreen } from "../questions/question-screen.tsx";
import { useSession } from "../session.ts";

/** A wrong role always means two wrong seats, since the board's cards are fixed. */
export function SwapRoles(): ReactNode {
  const t = useTranslations("console.correct");
  const { record, open } = useSession();
  const { state, steps } = record;
  const [selected, setSelected] = useState<readonly Seat[]>([]);
  const [one, other] = selected;
  const differ = one && other && state.roles[one] !== state.roles[other];
  const edits = differ ? swapRoles(steps, one, other) : [];
  const onTap = (seat: Seat): void => setSelected(toggled(selected, seat, 2));
  return (
    <QuestionScreen
      secret
      question={t("swapWhich")}
      pick={{ enabled: allSeats(state), selected, onTap }}
    >
      <Button
        variant="primary"
        icon={ArrowLeftRight}
        disabled={edits.length === 0}
        onClick={() => open({ name: "preview", edits })}
      >
        {t("swap")}
      </Button>
    </QuestionScreen>
  );
}
