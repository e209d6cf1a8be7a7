import type { Seat } from "../../../engine/contract.ts";
import { cardAt, deathOf, isWolf, living, neighboursOf } from "../rules/seats.ts";
import type { State } from "../rules/state.ts";
import { hiddenWolf } from "./hidden-wolf.ts";
import type { Role } from "./role.ts";

/** A hidden wolf is smelt only once the pack is out, and he has the knife. */
function isSmelt(state: State, seat: Seat): boolean {
  if (cardAt(state, seat)?.role !== hiddenWolf.id) return isWolf(state, seat);
  return state.told.every((told) => {
    if (told.seat !== seat || told.news.about !== "pack") return true;
    return told.news.holdings.every((mate) => deathOf(state, mate.seat));
  });
}

export const bear: Role = {
  id: "bear",
  group: "god",
  name: { zh: "熊", en: "Bear" },
  otherNames: "驯熊师",
  initial: { zh: "熊", en: "Be" },
  summary: {
    zh: "入夜时左右最近的存活玩家里有狼，天亮就会咆哮；自己出局后不再咆哮。",
    en: "Each dawn announces a growl if, at nightfall, his nearest living neighbour on either side was a wolf. None once he is dead.",
  },
  single: true,
  call: { rank: () => 760, skills: [], onlyToIdentify: true },
  notice: {
    odds: { neighbours: { maskedByPack: ({ role }) => role === hiddenWolf.id } },
    of(state, holder, dead) {
      if (holder === undefined || dead.includes(holder)) return { holds: false, seats: [] };
      const neighbours = neighboursOf(holder, living(state));
      return { holds: neighbours.some((seat) => isSmelt(state, seat)), seats: [] };
    },
    describe: ({ holds }) =>
      holds
        ? { zh: "熊咆哮了。", en: "The bear growls." }
        : { zh: "熊没有咆哮。", en: "The bear does not growl." },
  },
};
