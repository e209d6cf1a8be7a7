import type { Wording } from "../../../engine/wording.ts";
import type { State } from "../rules/state.ts";
import { seatName } from "./names.ts";

export function roundName(round: number): Wording {
  return round === 0
    ? { zh: "开局", en: "The start" }
    : { zh: `第${round}轮`, en: `Round ${round}` };
}

/** Where a match stands, in a few words. */
export function positionName(state: State): Wording {
  const { ending, physical, round, turn, deaths } = state;
  if (ending) return { zh: "终局", en: "The end" };
  if (physical && deaths.length > 0) {
    return { zh: `第${deaths.length}位阵亡`, en: `Death ${deaths.length}` };
  }
  if (round === 0) return roundName(0);
  const [{ zh, en }, who] = [roundName(round), seatName(state, turn)];
  return { zh: `${zh} · ${who.zh}的回合`, en: `${en} · ${who.en}'s turn` };
}
