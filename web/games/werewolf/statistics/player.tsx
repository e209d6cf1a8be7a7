import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { builtInRole, roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { sideOf } from "../../../../services/games/werewolf/roles/role.ts";
import { hasNoSide } from "../../../../services/games/werewolf/rules/result/open-sides.ts";
import type {
  WerewolfSeat,
  WerewolfStatistics,
} from "../../../../services/games/werewolf/statistics/replies.ts";
import { causeNames, winnerNames } from "../../../../services/games/werewolf/words/names.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import { eachRow } from "../../../features/statistics/views.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { BoardsCard, RolesCard, SidesCard, thirdLast } from "./wins.tsx";

export function PlayerCards({ statistics }: { statistics: WerewolfStatistics }): ReactNode {
  const t = useTranslations("players");
  const standing = eachRow(
    thirdLast(statistics.sides),
    ["stood", "withdrew", "elected"],
    t("standingHint"),
  );
  const potions = eachRow(statistics.potions, ["used", "onWolf"], t("potionsHint"));
  // The tiles above have the other two sides.
  const wasThird = statistics.sides.some(({ key }) => key === "other");
  return (
    <>
      <RolesCard statistics={statistics} />
      {wasThird && <SidesCard statistics={statistics} parameter="bySide" />}
      <ChartCard table="sides" title={t("standing")} views={standing} by="measure" />
      <ChartCard table="potions" views={potions} by="measure" />
      <BoardsCard statistics={statistics} own />
    </>
  );
}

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
