import type { ComponentType } from "react";
import { claimsPanel } from "./claims/panel.ts";
import type { CoachPanel, CoachProps } from "./panel.ts";

/** In the order of the menu. */
export const coachPanels: readonly CoachPanel[] = [
  // One a line.
  claimsPanel,
];

/** These are drawn below the caption whichever panel is open, so each loads with every replay. */
export const companions: readonly ComponentType<CoachProps>[] = [];
