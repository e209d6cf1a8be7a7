import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { longestPlan } from "../../../../../services/games/werewolf/rules/day/claims.ts";
import type { Claim } from "../../../../../services/games/werewolf/rules/state.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import {
  type Aim,
  AimButtons,
  claimOf,
  RoleClaims,
  targetsOf,
} from "../../table/claim-buttons.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen, Tools } from "./question-screen.tsx";

export function ClaimButtons(props: { seat: Seat; onAim: (aim: Aim) => void }): ReactNode {
  const { seat, onAim } = props;
  const t = useTranslations("console.claims");

  const { state, answer } = useQuestion();

  return (
    <>
      <Tools label={t("roles")}>
        <RoleClaims
          state={state}
          seat={seat}
          onClaim={(claim) => answer({ type: "claim", claim })}
        />
      </Tools>
      <Tools>
        <AimButtons state={state} seat={seat} onAim={onAim} />
      </Tools>
    </>
  );
}

export function ClaimTarget(props: { seat: Seat; aim: Aim; onLeave: () => void }): ReactNode {
  const { seat, aim, onLeave } = props;
  const t = useTranslations("console");
  const { state, answer } = useQuestion();
  const [targets, setTargets] = useState<readonly Seat[]>([]);
  const make = (claim: Claim): void => answer({ type: "claim", claim });

  function onTap(target: Seat): void {
    if (aim === "plan") setTargets(toggled(targets, target, longestPlan));
    else make(claimOf(seat, aim, target));
  }

  return (
    <QuestionScreen
      question={t(`claims.whom.${aim}`, { seat })}
      pick={{ enabled: targetsOf(state, seat, aim), selected: targets, onTap }}
    >
      <Button onClick={onLeave}>{t("back")}</Button>
      {targets.length > 0 && (
        <Button variant="primary" onClick={() => make({ kind: "plan", seat, targets })}>
          {t("claims.plan", { order: targets.join(" → ") })}
        </Button>
      )}
    </QuestionScreen>
  );
}
