import type { Command } from "../commands.ts";

/** These answers are held until the wait ends. All others happen in the open, and so at once. */
export const heldTypes: readonly Command["type"][] = [
  "act",
  "pass",
  "stand",
  "vote",
  "settle-debate",
];
