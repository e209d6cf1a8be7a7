import { readStored, writeStored } from "../storage.ts";
import { parseAddress } from "./address.ts";
import { playedIn } from "./played-matches.ts";

/** The key of the link that opened this club in this tab, for someone with no account. */
export function linkKey(): string | null {
  const { club } = parseAddress(location.pathname);
  if (!club) return null;
  const given = new URLSearchParams(location.search).get("key");
  if (given) writeStored(`key.${club}`, given, "tab");
  return given || readStored(`key.${club}`, "tab");
}

/** What a request or a download shows for someone with no account. */
export function requestKey(): string | null {
  const { match } = parseAddress(location.pathname);
  const given = new URLSearchParams(location.search).get("key");
  return (match && !given && playedIn(match)?.key) || linkKey();
}

/** Adds the key to an address within the same club, so that it opens in a new tab too. */
export function withKey(href: string): string {
  const key = linkKey();
  if (!key) return href;
  const url = new URL(href, location.href);
  const here = parseAddress(location.pathname);
  if (url.origin !== location.origin || parseAddress(url.pathname).club !== here.club) return href;
  if (!url.searchParams.has("key")) url.searchParams.set("key", key);
  return url.pathname + url.search + url.hash;
}
