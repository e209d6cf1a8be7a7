import { withQuery } from "../address/query.ts";
import { type Loaded, useApi } from "./use-api.ts";
import type { Club } from "./use-club.ts";

export interface Me {
  readonly account: { readonly id: string; readonly name: string } | null;
  readonly clubs: readonly Club[];
}

export function useMe(): Loaded<Me> {
  return useApi<Me>("/api/me");
}

/** The sign-in page, with `next` set to come back here. */
export function signInAddress(): string {
  const here = location.pathname + location.search;
  return location.pathname === "/sign-in" ? here : withQuery("/sign-in", { next: here });
}
