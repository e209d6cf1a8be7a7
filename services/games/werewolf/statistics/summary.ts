import { customName } from "../../../engine/typed-name.ts";
import { builtInRole } from "../roles/index.ts";
import type { WerewolfStatistics } from "./replies.ts";

/** A custom role keeps its prefix only where its name is a built-in role's id. */
function bareName(role: string): string {
  const name = customName(role);
  return name === null || builtInRole(name) ? role : name;
}

export function summaryOf(statistics: WerewolfStatistics): object {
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
