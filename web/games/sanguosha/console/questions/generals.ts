import {
  comparableName,
  customId,
  customName,
  findNamed,
} from "../../../../../services/engine/typed-name.ts";
import {
  plainGenerals,
  standardGenerals,
} from "../../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import type { GeneralId } from "../../../../../services/games/sanguosha/rules/state.ts";
import { generalName } from "../../../../../services/games/sanguosha/words/names.ts";

function namesOf(general: GeneralId): string[] {
  return Object.values(generalName(general)).map(comparableName);
}

/** The generals to offer: `others` are names that were typed before. */
export function offeredGenerals(beginners: boolean, others: readonly string[]): GeneralId[] {
  const builtIn = beginners ? plainGenerals() : standardGenerals();
  return [...builtIn.map(({ id }) => id), ...others.map(customId)];
}

/** Those whose name in either language holds what is typed, and last, that as a new name. */
export function searchGenerals(offered: readonly GeneralId[], typed: string): GeneralId[] {
  const wanted = comparableName(typed);
  if (wanted === "") return [...offered];
  const found = offered.filter((general) => namesOf(general).some((name) => name.includes(wanted)));
  const exact = found.find((general) => namesOf(general).includes(wanted));
  if (exact) return [exact, ...found.filter((general) => general !== exact)];
  const standard = findNamed(standardGenerals(), typed);
  return [...found, standard?.id ?? customId(typed.trim().replace(/\s+/g, " "))];
}

/**
 * Whom Enter chooses, of those found. Part of a name means the one built-in general that has it, and
 * never a name typed before: 徐盛 is not 界徐盛. Where several have it, a tap has to tell.
 */
export function generalMeant(found: readonly GeneralId[], typed: string): GeneralId | undefined {
  const exact = found.find((general) => namesOf(general).includes(comparableName(typed)));
  if (exact === found[0]) return exact;
  const builtIn = found.filter((general) => customName(general) === null);
  return builtIn.length > 1 ? undefined : (builtIn[0] ?? exact);
}
