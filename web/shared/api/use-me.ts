import type { Me } from "../../../services/clubs/replies.ts";
import { withQuery } from "../address/query.ts";
import { type Loaded, useApi } from "./use-api.ts";

export function useMe(): Loaded<Me> {
  return useApi<Me>("/api/me");
}

/** The sign-in page, with `next` set to come back here. */
export function signInAddress(): string {
  const here = location.pathname + location.search;
  return location.pathname === "/sign-in" ? here : withQuery("/sign-in", { next: here });
}
