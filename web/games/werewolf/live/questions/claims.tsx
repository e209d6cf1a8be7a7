import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { longestPlan } from "../../../../../services/games/werewolf/rules/day/claims.ts";
import type { Claim } from "../../../../../services/games/werewolf/rules/state.ts";
import { useDoubleTapGuard } from "../../../../features/room/play/use-double-tap-guard.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import {
  type Aim,
  AimButtons,
  claimOf,
  RoleClaims,
  targetsOf,
} from "../../table/claim-buttons.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { NumberPad } from "./number-pad.tsx";
import styles from "./panel.module.css";

interface Props {
  seat: Seat;
  aim: Aim;
  onClaim: (claim: Claim) => void;
  onClose: () => void;
}

function TargetDialog({ seat, aim, onClaim, onClose }: Props): ReactNode {
  const t = useTranslations();
  const { common } = useLiveMatch();
  const [targets, setTargets] = useState<readonly Seat[]>([]);
  const settled = useDoubleTapGuard(aim);
  const legal = targetsOf(common.state, seat, aim);

  function tap(target: Seat): void {
    if (aim === "plan") setTargets(toggled(targets, target, longestPlan));
    else onClaim(claimOf(seat, aim, target));
  }

  const plan = aim === "plan" && (
    <Button
      variant="primary"
      disabled={targets.length === 0}
      onClick={() => onClaim({ kind: "plan", seat, targets })}
    >
      {t("console.claims.plan", { order: targets.join(" → ") })}
    </Button>
  );
  return (
    <Dialog title={t(`console.claims.whom.${aim}`, { seat })} onClose={onClose} actions={plan}>
      <NumberPad enabled={settled ? legal : []} chosen={targets} onTap={tap} />
    </Dialog>
  );
}

/** A role in one tap, and anything about another seat in two. Every seat is offered the same. */
export function Claims({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live.claims");

  const { common, answer } = useLiveMatch();
  const { state } = common;
  const [aim, setAim] = useState<Aim | null>(null);
  const settled = useDoubleTapGuard(seat);

  function claim(made: Claim): void {
    setAim(null);
    void answer(seat, { type: "claim", claim: made });
  }

  return (
    <>
      <div className={styles.chips}>
        <span>{t("roles")}</span>
        <RoleClaims
          state={state}
          seat={seat}
          disabled={!settled}
          onClaim={(made, repeated) => !repeated && claim(made)}
        />
      </div>
      <div className={styles.chips}>
        <span>{t("aims")}</span>
        <AimButtons state={state} seat={seat} onAim={setAim} />
      </div>
      {aim && <TargetDialog seat={seat} aim={aim} onClaim={claim} onClose={() => setAim(null)} />}
    </>
  );
}
