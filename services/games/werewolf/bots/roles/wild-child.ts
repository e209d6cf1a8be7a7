import { deathOf } from "../../rules/seats.ts";
import { lastNamed } from "../../rules/skills/uses.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** He plays as good and keeps his idol alive. Once he has turned, he is one of the pack. */
export const wildChild: RoleTactics = {
  role: "wild-child",
  spares: (state) => lastNamed(state, "idol").filter((idol) => !deathOf(state, idol)),
  twist({ deaths, seats }) {
    const turned = deaths.length / seats;
    return { wolves: turned, goodChecks: Math.max(turned, 0.05) };
  },
};
