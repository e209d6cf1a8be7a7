import type { Game } from "../engine/contract.ts";
import type { Clocks } from "../engine/live/rules.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";

/** Refuses a clock that the game does not have. `place` is their path in the request. */
export function checkClocks({ live }: Game, clocks: Clocks, place: string): void {
  const known = [...Object.keys(live.clocks), ...(live.optionalClocks ?? [])];
  const unknown = Object.keys(clocks).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const en = `This game's clocks are: ${known.join(", ")}.`;
  const cause = refusal("no-such-clock", en, `这个游戏的计时项有：${known.join("、")}。`);
  throw new Rejection("invalid", cause, `${place}.${unknown}`);
}
