import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DaySitting } from "../../../../../services/league/match-days/replies.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { playerAt, teamAt, useShownDay } from "../day.ts";

/** Says whom a line-up names and the seating leaves out, and why. */
export function LineUpFaults({ sitting }: { sitting: DaySitting }): ReactNode {
  const t = useTranslations("matchDay.lineUps.faults");
  const { day } = useShownDay();
  const seated = sitting.tables.flatMap(({ seats }) => seats);
  const lines = day.lineUps.flatMap(({ team, named }) => {
    const own = named.filter((each) => each.sitting === sitting.number);
    const hasOther = seated.some((id) => {
      return playerAt(day, id)?.team === team && !own.some(({ player }) => player.id === id);
    });
    return own.flatMap(({ player, fault }) => {
      if (!fault) return [];
      const reason = fault === "no-seat" && hasOther ? "passed-over" : fault;
      const words = t(reason, { team: teamAt(day, team)?.name ?? "", name: player.name });
      return <p key={player.id}>{words}</p>;
    });
  });
  const hasBegun = sitting.tables.every(({ match }) => match);
  return lines.length > 0 && !hasBegun && <Notice tone="warning">{lines}</Notice>;
}
