import type { ComponentType } from "react";
import { claimsPanel } from "../../games/werewolf/coach/claims/panel.ts";
import { oddsPanel } from "../../games/werewolf/coach/odds/panel.ts";
import { BranchLink } from "./branch/link.tsx";
import { commentsPanel } from "./comments/panel.ts";
import { StepBar } from "./comments/step-bar.tsx";
import { curvePanel } from "./curve/panel.ts";
import type { CoachPanel, CoachProps } from "./panel.ts";
import { videoPanel } from "./video/panel.ts";

/** In the order of the menu. */
export const coachPanels: readonly CoachPanel[] = [
  // One a line.
  oddsPanel,
  curvePanel,
  claimsPanel,
  commentsPanel,
  videoPanel,
];

/** These are drawn below the caption whichever panel is open, so each loads with every replay. */
export const companions: readonly ComponentType<CoachProps>[] = [StepBar, BranchLink];
