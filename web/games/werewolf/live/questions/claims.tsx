import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleOf } from "../../../../../services/games/werewolf/roles/index.ts";
import { longestPlan } from "../../../../../services/games/werewolf/rules/day/claims.ts";
import type { Claim } from "../../../../../services/games/werewolf/rules/state.ts";
import { useSettled } from "../../../../features/room/play/use-settled.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { type Aim, aims, claimOf, targetsOf } from "../../console/questions/aims.ts";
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
  const settled = useSettled(aim);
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
  const t = useTranslations("console.claims");
  const rows = useTranslations("live.claims");
  const say = useWording();
  const { common, answer } = useLiveMatch();
  const { state } = common;
  const [aim, setAim] = useState<Aim | null>(null);
  const settled = useSettled(seat);
  const roleClaims = state.claims.filter((claim) => claim.kind === "role");
  const standing = roleClaims.findLast((claim) => claim.seat === seat)?.role;

  function claim(made: Claim): void {
    setAim(null);
    void answer(seat, { type: "claim", claim: made });
  }

  return (
    <>
      <div className={styles.chips}>
        <span>{rows("roles")}</span>
        {state.board.map(roleOf).map(({ id: role, name, initial }) => (
          <Button
            key={role}
            aria-label={t("role", { role: say(name) })}
            aria-pressed={role === standing}
            disabled={!settled}
            onClick={() => role !== standing && claim({ kind: "role", seat, role })}
          >
            {t("shortRole", { initial: say(initial), role: say(name) })}
          </Button>
        ))}
      </div>
      <div className={styles.chips}>
        <span>{rows("aims")}</span>
        {aims
          .filter((one) => targetsOf(state, seat, one).length > 0)
          .map((one) => (
            <Button key={one} onClick={() => setAim(one)}>
              {t(`aims.${one}`)}
            </Button>
          ))}
      </div>
      {aim && <TargetDialog seat={seat} aim={aim} onClaim={claim} onClose={() => setAim(null)} />}
    </>
  );
}
