import type { Rate } from "../../services/statistics/replies.ts";

/** Every rate anywhere in a reply. */
export function ratesIn(reply: unknown): Rate[] {
  if (typeof reply !== "object" || reply === null) return [];
  return "figure" in reply ? [reply as Rate] : Object.values(reply).flatMap(ratesIn);
}

/** Such as `{ "roles.won:seer": "2/4" }`, for each figure that had a chance. */
export function fractionsIn(reply: unknown): Record<string, string> {
  const counted = ratesIn(reply).filter(({ of }) => of > 0);
  return Object.fromEntries(counted.map(({ figure, count, of }) => [figure, `${count}/${of}`]));
}
