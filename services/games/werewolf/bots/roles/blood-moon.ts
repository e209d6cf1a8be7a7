import { facesExile } from "../claims-to-make.ts";
import { livingMates } from "../tactics/mates.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** His explosion seals the gods for a night. As the last wolf he gains more by being exiled. */
export const bloodMoon: RoleTactics = {
  role: "blood-moon",
  plays: { explodes: (bot) => livingMates(bot).length > 0 && facesExile(bot) },
};
