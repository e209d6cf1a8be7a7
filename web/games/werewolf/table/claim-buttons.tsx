import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import { claimFault } from "../../../../services/games/werewolf/rules/day/claims.ts";
import { allSeats } from "../../../../services/games/werewolf/rules/seats.ts";
import type { Claim, State } from "../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";

/** The claims that name other seats. */
export const aims = ["good", "wolf", "plan", "side", "call"] as const;
export type Aim = (typeof aims)[number];

export function claimOf(seat: Seat, aim: Aim, target: Seat): Claim {
  if (aim === "plan") return { kind: aim, seat, targets: [target] };
  if (aim === "side" || aim === "call") return { kind: aim, seat, target };
  return { kind: "check", seat, target, finding: aim };
}

/** The prompt names only who may claim, so the rules are asked about each target. */
export function targetsOf(state: State, seat: Seat, aim: Aim): Seat[] {
  // 警徽流 says where the badge will go.
  if (aim === "plan" && !state.rules.sheriff) return [];
  return allSeats(state).filter((target) => !claimFault(state, claimOf(seat, aim, target)));
}

interface Props {
  state: State;
  seat: Seat;
}

interface RoleProps extends Props {
  disabled?: boolean;
  /** `repeated` if it is the claim that the seat already stands by. */
  onClaim: (claim: Claim, repeated: boolean) => void;
}

/** A button for each role of the board. */
export function RoleClaims({ state, seat, disabled, onClaim }: RoleProps): ReactNode {
  const t = useTranslations("console.claims");
  const say = useWording();
  const claimed = state.claims.filter((claim) => claim.kind === "role");
  const standing = claimed.findLast((claim) => claim.seat === seat)?.role;
  return state.board.map(roleOf).map(({ id: role, name, initial }) => (
    <Button
      key={role}
      aria-label={t("role", { role: say(name) })}
      aria-pressed={role === standing}
      disabled={disabled}
      onClick={() => onClaim({ kind: "role", seat, role }, role === standing)}
    >
      {t("shortRole", { initial: say(initial), role: say(name) })}
    </Button>
  ));
}

/** A button for each kind of claim that the seat can make about another. */
export function AimButtons({
  state,
  seat,
  onAim,
}: Props & { onAim: (aim: Aim) => void }): ReactNode {
  const t = useTranslations("console.claims");
  const possible = aims.filter((aim) => targetsOf(state, seat, aim).length > 0);
  return possible.map((aim) => (
    <Button key={aim} onClick={() => onAim(aim)}>
      {t(`aims.${aim}`)}
    </Button>
  ));
}
