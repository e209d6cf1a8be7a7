import { parseAddress } from "../address/address.ts";
import { withQuery } from "../address/query.ts";

/**
 * The whole address of a page, to pass on. Within a club, a key is made for a player's page or for
 * a match's screen. On any other page it is the reader's own, and is left out.
 */
export function sharedAddress(origin: string, path: string): string {
  const { club, player, view } = parseAddress(new URL(path, origin).pathname);
  const keyIsMeant = !club || player !== "" || view === "screen";
  return origin + (keyIsMeant ? path : withQuery(path, { key: null }));
}
