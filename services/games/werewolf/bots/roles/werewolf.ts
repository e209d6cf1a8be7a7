import { deathOf } from "../../rules/seats.ts";
import { hint } from "../clues.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The puppet is the pack's. To the pack it is a mate, and it takes itself for good. */
export const werewolf: RoleTactics = {
  role: "werewolf",
  // About one seer in nine is the puppet, and has every answer reversed.
  twist: ({ rules }) => (rules.puppet ? { wolves: 1, goodCards: 1, misled: 0.12 } : null),
  /** A puppet's shot kills nobody. */
  evidence(state) {
    if (!state.rules.puppet) return [];
    const missed = state.shots.filter(({ target }) => deathOf(state, target)?.cause !== "shot");
    return missed.map(({ seat }) => hint(seat, 200));
  },
};
