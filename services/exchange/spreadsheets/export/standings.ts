import { say } from "../../../engine/figure-words.ts";
import type { Language, Wording } from "../../../engine/wording.ts";
import type { Standings, StandingsRow } from "../../../league/standings/replies.ts";
import type { CellValue, Spreadsheet } from "../file/write.ts";

export const standingsKinds = ["players", "teams"] as const;
export type StandingsKind = (typeof standingsKinds)[number];

type Column = readonly [head: Wording, value: (line: StandingsRow) => CellValue];

const team = say("战队", "Team");

const who: Record<StandingsKind, readonly Column[]> = {
  players: [
    [say("选手", "Player"), ({ name }) => name],
    [team, (line) => line.team?.name ?? null],
  ],
  teams: [[team, ({ name }) => name]],
};

const group: Column = [say("分组", "Group"), (line) => line.group?.name ?? null];

const figures: readonly Column[] = [
  [say("积分", "Points"), ({ points }) => points],
  [say("场次", "Played"), ({ played }) => played],
  [say("胜场", "Won"), ({ won }) => won],
  [say("场均积分", "Average"), ({ average }) => average],
  [say("带入积分", "Carried"), ({ carried }) => carried],
  [say("场外奖惩", "Penalties"), ({ penalties }) => penalties],
  [say("MVP", "MVP"), ({ mvp }) => mvp],
  [say("SVP", "SVP"), ({ svp }) => svp],
  [say("背锅", "Scapegoat"), ({ scapegoat }) => scapegoat],
];

const names = {
  players: say("选手积分榜", "Player standings"),
  teams: say("战队积分榜", "Team standings"),
};

export function standingsSpreadsheet(
  standings: Standings,
  of: StandingsKind,
  language: Language,
): Spreadsheet {
  const columns: Column[] = [[say("名次", "Rank"), ({ rank }) => rank], ...who[of], ...figures];
  // Last, so that the other columns keep their places.
  if (standings[of].some((line) => line.group)) columns.push(group);
  return {
    name: names[of][language],
    heads: columns.map(([head]) => head[language]),
    rows: standings[of].map((line) => columns.map(([, value]) => value(line))),
  };
}
