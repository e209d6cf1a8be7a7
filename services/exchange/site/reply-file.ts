import { fileOfReply } from "./constants.ts";
import { type Listing, onlyListed } from "./listing.ts";
import type { SitePlan } from "./plan.ts";
import type { SiteFile } from "./viewer.ts";

export function clubPathOf({ club }: SitePlan): string {
  return `/api/clubs/${club.slug}`;
}

export function seasonPathOf(plan: SitePlan): string {
  return `${clubPathOf(plan)}/seasons/${plan.season.id}`;
}

/** What the viewer gets when it asks for `address`. */
export function replyFile<Reply>(
  address: string,
  reply: Reply,
  listing: NoInfer<Listing<Reply>>,
): SiteFile {
  return { path: fileOfReply(address), content: JSON.stringify(onlyListed(reply, listing)) };
}
