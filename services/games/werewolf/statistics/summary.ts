import { customName } from "../../../engine/typed-name.ts";
import { builtInRole } from "../roles/index.ts";
import type { WerewolfStatistics } from "./replies.ts";

type Records = Readonly<Record<string, Readonly<Record<"played" | "won", number>>>>;

export interface Summary {
  readonly matches: number;
  readonly wins: Readonly<Record<"wolves" | "good" | "other", number>>;
  readonly roles: Records;
  readonly sheriff: Readonly<Record<"elected" | "wolf" | "won", number>>;
  readonly potions: Readonly<Record<"antidote" | "poison" | "poisonOnWolf", number>>;
}

/** A custom role keeps its prefix only where its name is a built-in role's id. */
function bareName(role: string): string {
  const name = customName(role);
  return name === null || builtInRole(name) ? role : name;
}

export function summaryOf(statistics: WerewolfStatistics): Summary {
  const { matches, outcomes, roles, sheriffs, potions } = statistics;
  const antidote = potions.find(({ key }) => key === "antidote");
  const poison = potions.find(({ key }) => key === "poison");
  return {
    matches,
    wins: { wolves: outcomes.wolves.count, good: outcomes.good.count, other: outcomes.other.count },
    roles: Object.fromEntries(
      roles.map(({ key, won }) => [bareName(key), { played: won.of, won: won.count }]),
    ),
    sheriff: { elected: sheriffs.won.of, wolf: sheriffs.wolf.count, won: sheriffs.won.count },
    potions: {
      antidote: antidote?.used.count ?? 0,
      poison: poison?.used.count ?? 0,
      poisonOnWolf: poison?.onWolf.count ?? 0,
    },
  };
}
