import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { builtInRole, roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { sideOf } from "../../../../services/games/werewolf/roles/role.ts";
import { hasNoSide } from "../../../../services/games/werewolf/rules/result/open-sides.ts";
import type { WerewolfSeat } from "../../../../services/games/werewolf/statistics/replies.ts";
import { causeNames, winnerNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";

export function SeatSummary({ own }: { own: WerewolfSeat }): ReactNode {
  const { seat, role, side, elected, survived, out } = own;
  const card = builtInRole(role);
  const usualSide = card && !hasNoSide(card) ? sideOf(card.group) : undefined;
  const t = useTranslations("statistics.part");
  const say = useWording();
  return dotted(
    t("seat", { seat, role: say(roleName(role)) }),
    card && side !== usualSide && t("onSide", { side: say(winnerNames[side]) }),
    elected && t("sheriff"),
    out && t("out", { round: out.round, cause: say(causeNames[out.cause]) }),
    survived && t("survived"),
  );
}
