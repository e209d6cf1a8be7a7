import type { Leagues } from "../../../league/regulations/leagues.ts";
import { leagues } from "../leagues.ts";
import { presets } from "../rules/presets.ts";
import { rulesSchema } from "../rules/schema.ts";
import { schemePresets } from "./schemes.ts";

export const werewolfLeagues: Leagues = {
  presets: leagues.flatMap(({ id, name, boards, rules, clocks, fouls }) => {
    const regulations = { preset: id, boards, rules, clocks, fouls };
    const own = schemePresets.filter((preset) => preset.id === id);
    return own.map(({ scheme }) => ({ id, name, regulations, scheme }));
  }),
  boards: presets.map(({ id }) => id),
  rulesSchema,
};
