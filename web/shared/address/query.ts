import { usePathname, useSearchParams } from "next/navigation";
import { useSyncExternalStore } from "react";
import {
  currentAddress,
  type HistoryWrite,
  routedAddress,
  setAddress,
  watchAddress,
} from "./history.ts";

/** An empty value stands for a parameter that is left out. */
export type Query = Readonly<Record<string, string | number | null | undefined>>;

function parse(address: string): URL {
  return new URL(address, "http://fupan.invalid");
}

/** `path` with these parameters set or removed, and its others kept. */
export function withQuery(path: string, query: Query): string {
  const url = parse(path);
  for (const [name, value] of Object.entries(query)) {
    if (value === null || value === undefined || value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.pathname + url.search + url.hash;
}

/** Changes the address in place, with no request. `push` lets Back undo it; a dialog needs none. */
export function setQuery(changes: Query, how: HistoryWrite = "replace"): void {
  setAddress(withQuery(currentAddress(), changes), how);
}

/** The query of the page being drawn, which the router draws before it changes the address. */
function searchOf(path: string, routerSearch: string): string {
  const routed = parse(routedAddress());
  const isShown = routed.pathname === path && String(routed.searchParams) === routerSearch;
  return isShown ? String(parse(currentAddress()).searchParams) : routerSearch;
}

/** The whole query, without its `?`. It follows `setQuery` at once. */
export function useSearch(): string {
  const path = usePathname();
  const routerSearch = String(useSearchParams());
  return useSyncExternalStore(watchAddress, () => searchOf(path, routerSearch));
}

/** The named parameters of the address; the empty string for one that is absent. */
export function useQuery<Name extends string>(names: readonly Name[]): Record<Name, string> {
  const search = new URLSearchParams(useSearch());
  const entries = names.map((name) => [name, search.get(name) ?? ""]);
  return Object.fromEntries(entries) as Record<Name, string>;
}
