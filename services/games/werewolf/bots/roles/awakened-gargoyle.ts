import { lastNamed } from "../../rules/skills/uses.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** Only he knows the convert, so he steers the pack's knife away from it. */
export const awakenedGargoyle: RoleTactics = {
  role: "awakened-gargoyle",
  spares: (state) => lastNamed(state, "convert"),
  // A check on night 1 comes before the seat has turned.
  twist: () => ({ wolves: 1, goodCards: 1, goodChecks: 0.4 }),
};
