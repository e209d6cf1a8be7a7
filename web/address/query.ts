import { useSearchParams } from "next/navigation";

/** An empty value stands for a parameter that is left out. */
export type Query = Readonly<Record<string, string | number | null | undefined>>;

/** `path` with these parameters set or removed, and its others kept. */
export function withQuery(path: string, query: Query): string {
  const url = new URL(path, "http://fupan.invalid");
  for (const [name, value] of Object.entries(query)) {
    if (value === null || value === undefined || value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.pathname + url.search + url.hash;
}

/** Changes the address in place, with no request. `push` lets the back button undo it. */
export function setQuery(changes: Query, how: "replace" | "push" = "replace"): void {
  const address = withQuery(location.pathname + location.search + location.hash, changes);
  if (how === "push") history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}

/** The named parameters of the address; the empty string for one that is absent. */
export function useQuery<Name extends string>(names: readonly Name[]): Record<Name, string> {
  const search = useSearchParams();
  const entries = names.map((name) => [name, search.get(name) ?? ""]);
  return Object.fromEntries(entries) as Record<Name, string>;
}
