import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleOf } from "../../../../../services/games/werewolf/roles/index.ts";
import { longestPlan } from "../../../../../services/games/werewolf/rules/day/claims.ts";
import type { Claim } from "../../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { type Aim, aims, claimOf, targetsOf } from "./aims.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen, Tools } from "./question-screen.tsx";

export function ClaimButtons({
  seat,
  onAim,
}: {
  seat: Seat;
  onAim: (aim: Aim) => void;
}): ReactNode {
  const t = useTranslations("console.claims");
  const say = useWording();
  const { state, answer } = useQuestion();
  const claimed = state.claims.filter((claim) => claim.kind === "role");
  const standing = claimed.findLast((claim) => claim.seat === seat)?.role;
  return (
    <>
      <Tools label={t("roles")}>
        {state.board.map(roleOf).map(({ id: role, name, initial }) => (
          <Button
            key={role}
            aria-label={t("role", { role: say(name) })}
            aria-pressed={role === standing}
            onClick={() => answer({ type: "claim", claim: { kind: "role", seat, role } })}
          >
            {t("shortRole", { initial: say(initial), role: say(name) })}
          </Button>
        ))}
      </Tools>
      <Tools>
        {aims
          .filter((aim) => targetsOf(state, seat, aim).length > 0)
          .map((aim) => (
            <Button key={aim} onClick={() => onAim(aim)}>
              {t(`aims.${aim}`)}
            </Button>
          ))}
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
