import { useEffect } from "react";
import { type Query, setQuery } from "../../shared/address/query.ts";

/** Keeps `query` in the address. */
export function useAddressOf(query: Query): void {
  useEffect(() => setQuery(query), [query]);
}
