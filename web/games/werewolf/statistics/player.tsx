import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import type {
  WerewolfSeat,
  WerewolfStatistics,
} from "../../../../services/games/werewolf/statistics/replies.ts";
import { causeNames } from "../../../../services/games/werewolf/words/names.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import { eachRow } from "../../../features/statistics/views.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { BoardsCard, RolesCard } from "./wins.tsx";

export function PlayerCards({ statistics }: { statistics: WerewolfStatistics }): ReactNode {
  const t = useTranslations("players");
  const standing = eachRow(statistics.sides, ["stood", "withdrew", "elected"], t("standingHint"));
  const potions = eachRow(statistics.potions, ["used", "onWolf"], t("potionsHint"));
  return (
    <>
      <RolesCard statistics={statistics} />
      <ChartCard table="sides" title={t("standing")} views={standing} by="measure" />
      <ChartCard table="potions" views={potions} by="measure" />
      <BoardsCard statistics={statistics} own />
    </>
  );
}

export function SeatSummary({ own }: { own: WerewolfSeat }): ReactNode {
  const { seat, role, elected, survived, out } = own;
  const t = useTranslations("statistics.part");
  const say = useWording();
  return dotted(
    t("seat", { seat, role: say(roleName(role)) }),
    elected && t("sheriff"),
    out && t("out", { round: out.round, cause: say(causeNames[out.cause]) }),
    survived && t("survived"),
  );
}
