import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { debateVoters } from "../../../../../services/games/werewolf/rules/day/electorate.ts";
import type { Attack } from "../../../../../services/games/werewolf/rules/state.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";
import { Timer } from "./timer.tsx";

/** The two talk freely, on one clock. */
export function Debate(): ReactNode {
  const t = useTranslations("console.debate");
  const { state, answer, live } = useQuestion();
  const { seat = 0, target = 0 } = state.declarations.at(-1) ?? {};
  return (
    <QuestionScreen question={t("between", { seat, target })} centre={live && <Timer />}>
      <Button variant="primary" onClick={() => answer({ type: "close-speeches" })}>
        {t("close")}
      </Button>
    </QuestionScreen>
  );
}

/** The vote is secret, so only its result is kept. */
export function DebateVote({ debate }: { debate: Attack }): ReactNode {
  const t = useTranslations("console.debate");
  const { state, answer } = useQuestion();
  const { seat } = debate;
  const voters = debateVoters(state, debate).length;
  const needed = Math.floor(voters / 2) + 1;
  return (
    <QuestionScreen question={t("count", { seat, voters })}>
      <Button onClick={() => answer({ type: "settle-debate", won: false })}>
        {t("lost", { needed })}
      </Button>
      <Button onClick={() => answer({ type: "settle-debate", won: true })}>
        {t("won", { needed })}
      </Button>
    </QuestionScreen>
  );
}
