import { type Query, setQuery } from "../../../shared/address/query.ts";

/** Each has the same name in the address as in the API. */
export const filterNames = [
  "game",
  "season",
  "team",
  "opponent",
  "from",
  "to",
  "board",
  "player",
  "kind",
  "status",
  "winner",
] as const;
export type FilterName = (typeof filterNames)[number];

/** All that the list of matches reads from its address. */
export const listParameters = [...filterNames, "search", "page"] as const;

/** Whatever page the reader was on may not exist under the new filter. */
export function setFilter(changes: Query): void {
  setQuery({ ...changes, page: null });
}

export function clearFilters(names: readonly string[]): void {
  setFilter(Object.fromEntries(names.map((name) => [name, null])));
}

/** While its year is being typed, a date field holds dates such as 0002-03-06. */
export function isWholeDate(date: string): boolean {
  return /^(19|20)\d\d-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date));
}
