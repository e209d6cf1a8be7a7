import {
  customGeneralId,
  plainGenerals,
  standardGenerals,
} from "../../../services/games/sanguosha/generals/index.ts";
import type { GeneralId } from "../../../services/games/sanguosha/state.ts";
import { generalName } from "../../../services/games/sanguosha/words/names.ts";

function folded(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\p{Mark}]/gu, "");
}

function namesOf(general: GeneralId): string[] {
  return Object.values(generalName(general)).map(folded);
}

/** The generals to offer: `others` are names that were typed before. */
export function offeredGenerals(beginners: boolean, others: readonly string[]): GeneralId[] {
  const builtIn = beginners ? plainGenerals() : standardGenerals();
  return [...builtIn.map(({ id }) => id), ...others.map(customGeneralId)];
}

/** Those whose name in either language holds what is typed, and last, that as a new name. */
export function searchGenerals(offered: readonly GeneralId[], typed: string): GeneralId[] {
  const wanted = folded(typed);
  if (wanted === "") return [...offered];
  const found = offered.filter((general) => namesOf(general).some((name) => name.includes(wanted)));
  const exact = found.find((general) => namesOf(general).includes(wanted));
  if (exact) return [exact, ...found.filter((general) => general !== exact)];
  return [...found, customGeneralId(typed.trim().replace(/\s+/g, " "))];
}
