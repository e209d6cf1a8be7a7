import type { Query } from "../../../shared/address/query.ts";

/** Each has the same name in the address as in the API. */
export const searchNames = [
  "moment",
  "by",
  "byRole",
  "on",
  "onRole",
  "relation",
  "what",
  "round",
  "part",
] as const;

export type SearchFields = Record<(typeof searchNames)[number], string>;

/** These parameters, and none of the search's others. */
export function onlySearch(search: Query): Query {
  return { ...Object.fromEntries(searchNames.map((name) => [name, null])), ...search };
}
