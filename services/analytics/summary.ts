import type { Db } from "../../db/connection.ts";
import { customName } from "../games/werewolf/roles/custom.ts";
import { builtInRole } from "../games/werewolf/roles/index.ts";
import type { Statistics } from "./replies.ts";
import { type Scope, scoped } from "./scope.ts";
import { how } from "./table.ts";
import { tally } from "./tally.ts";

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

/** The plain counts that scripts read from `fupan stats --json`. */
export function summaryOf(statistics: Statistics): Summary {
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

/** What the result rows of any game can tell. */
export async function identitiesOf(
  db: Db,
  game: string,
  scope: Scope,
): Promise<{ matches: number; identities: Records }> {
  const tallied = await tally(db, scoped(game, scope), {
    matches: { from: "played", measures: {} },
    identities: { from: "seated", key: "role", measures: { won: how("won") } },
  });
  const identities = (tallied.get("identities") ?? []).map(({ key, sums }) => {
    return [key, { played: sums.won?.of, won: sums.won?.count }];
  });
  const matches = tallied.get("matches")?.[0]?.matches ?? 0;
  return { matches, identities: Object.fromEntries(identities) };
}
