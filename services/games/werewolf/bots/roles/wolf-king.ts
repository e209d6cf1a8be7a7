import type { RoleTactics } from "./role-tactics.ts";

/** He lets himself be exiled, since an explosion would cost him his shot. */
export const wolfKing: RoleTactics = { role: "wolf-king", plays: { explodes: () => false } };
