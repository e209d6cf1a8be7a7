import type { Wording } from "./wording.ts";

/** A role's or a general's name as it is compared: "Lü Bu" is "lubu", and "刘 备" is "刘备". */
export function comparableName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\p{Mark}-]/gu, "");
}

/** The one whose name, in either language, is what was typed. */
export function findNamed<Named extends { readonly name: Wording }>(
  all: readonly Named[],
  typed: string,
): Named | undefined {
  const wanted = comparableName(typed);
  return all.find(({ name }) => Object.values(name).map(comparableName).includes(wanted));
}

// The prefix keeps a club's own role or general apart from a later built-in one of the same name.
const customPrefix = "custom:";

export function customId(name: string): string {
  return `${customPrefix}${name}`;
}

/** Null for a built-in id. */
export function customName(id: string): string | null {
  return id.startsWith(customPrefix) ? id.slice(customPrefix.length) : null;
}
