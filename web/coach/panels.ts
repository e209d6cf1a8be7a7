import type { ComponentType } from "react";
import { BranchLink } from "./branch/link.tsx";
import { claimsPanel } from "./claims/panel.ts";
import { curvePanel } from "./curve/panel.ts";
import { oddsPanel } from "./odds/panel.ts";
import type { CoachPanel, CoachProps } from "./panel.ts";

/** In the order of the menu. */
export const coachPanels: readonly CoachPanel[] = [
  // One a line.
  oddsPanel,
  curvePanel,
  claimsPanel,
];

/** These are drawn below the caption whichever panel is open, so each loads with every replay. */
export const companions: readonly ComponentType<CoachProps>[] = [BranchLink];
