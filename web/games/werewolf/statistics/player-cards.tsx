import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { say } from "../../../../services/engine/figure-words.ts";
import type { WerewolfStatistics } from "../../../../services/games/werewolf/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import { nameOf } from "../../../features/statistics/figure.ts";
import { useGameFigures } from "../../../features/statistics/game.ts";
import { PlayCards } from "./plays.tsx";
import { BoardsCard, RolesCard, SidesCard, thirdLast } from "./wins.tsx";

interface Props {
  statistics: WerewolfStatistics;
}

const wonAsSheriff = say("当警长的胜率", "Won as sheriff");

function SheriffCard({ statistics: { overall, sides, sheriffs } }: Props): ReactNode {
  const t = useTranslations("statistics");
  const game = useGameFigures();
  const bySide = thirdLast(sides).map(({ stood }) => stood);
  const names = new Map([
    [sheriffs.won, wonAsSheriff],
    ...bySide.map((rate) => [rate, nameOf(game, rate, "row", "measure")] as const),
  ]);
  const rates = [sheriffs.won, overall.elected, overall.stood, ...bySide, overall.withdrew];
  const view = { id: "all", hint: t("hints.ownBadge"), rates, names };
  return <ChartCard table="sheriffs" title={t("topics.sheriff")} views={[view]} by="measure" />;
}

function PotionsCard({ statistics: { potions } }: Props): ReactNode {
  const t = useTranslations("statistics.hints");
  const game = useGameFigures();
  const rates = potions.flatMap(({ used, onWolf, wonUsed }) => [used, onWolf, wonUsed]);
  const names = new Map(rates.map((rate) => [rate, nameOf(game, rate, "row", "measure")]));
  const view = { id: "all", hint: t("ownPotions"), rates, names };
  return <ChartCard table="potions" views={[view]} by="measure" />;
}

export function PlayerCards({ statistics }: Props): ReactNode {
  return (
    <>
      <SheriffCard statistics={statistics} />
      <PotionsCard statistics={statistics} />
      <RolesCard statistics={statistics} />
    </>
  );
}

export function MoreCards({ statistics }: Props): ReactNode {
  // The tiles at the top have the other two sides.
  const wasThird = statistics.sides.some(({ key }) => key === "other");
  return (
    <>
      <PlayCards statistics={statistics} />
      {wasThird && <SidesCard statistics={statistics} parameter="bySide" />}
      <BoardsCard statistics={statistics} own />
    </>
  );
}
