import type { Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import type { Claim } from "../rules/state.ts";
import { findingNames } from "./names.ts";

export function narrateClaim(claim: Claim): Wording {
  const { seat } = claim;
  switch (claim.kind) {
    case "role": {
      const { zh, en } = roleName(claim.role);
      return { zh: `${seat}号跳${zh}。`, en: `Seat ${seat} claims a role: ${en}.` };
    }
    case "check": {
      const { zh, en } = findingNames[claim.finding];
      return {
        zh: `${seat}号报${claim.target}号${zh}。`,
        en: `Seat ${seat} claims a check on seat ${claim.target}: ${en}.`,
      };
    }
    case "plan":
      return {
        zh: `${seat}号留警徽流：${claim.targets.join("、")}号。`,
        en: `Seat ${seat} announces the next checks: ${claim.targets.join(", then ")}.`,
      };
    case "side":
      return {
        zh: `${seat}号站边${claim.target}号。`,
        en: `Seat ${seat} sides with seat ${claim.target}.`,
      };
    case "call":
      return {
        zh: `警长${seat}号归票${claim.target}号。`,
        en: `The sheriff, seat ${seat}, calls for votes on seat ${claim.target}.`,
      };
  }
}
