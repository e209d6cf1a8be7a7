import type { Tactics } from "./tactics.ts";
import { werewolf } from "./werewolf.ts";

/** He lets himself be exiled, since an explosion would cost him his shot. */
export const wolfKing: Tactics = { ...werewolf, explodes: () => false };
