import { threatenedMate } from "../tactics/mates.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** She marks the wolf who is likeliest to be checked or poisoned. */
export const eclipseQueen: RoleTactics = {
  role: "eclipse-queen",
  skills: { eclipse: threatenedMate },
};
