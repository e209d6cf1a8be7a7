import type { Seat } from "../../../../engine/contract.ts";
import { ruleOf } from "../../packs/standard/cards/index.ts";
import { abilitiesOf } from "../abilities.ts";
import type { Face, Use } from "../ability.ts";
import { isAlive } from "../seats.ts";
import { isCancelled } from "./cancel.ts";
import type { Flow, Play } from "./play.ts";
import { clearTable, lose, table } from "./zones.ts";

/** In the turn's tally: Slashes that its player used or played in the Play phase, in any way. */
export const slashesShown = "slashes-shown";

/** Takes a card's real cards to the table. */
export function spend(play: Play, seat: Seat, face: Face): Flow {
  const { turn, phase } = play.state;
  if (face.name === "slash" && seat === turn && phase === "play") play.count(slashesShown);
  return lose(play, seat, face.cards, table, "use");
}

/** A use, up to the point at which its targets come into it. */
export function* declare(play: Play, { user, face, targets }: Use): Flow {
  const { name, via, cards } = face;
  play.add({ type: "used", seat: user, name, via, cards, targets });
  yield* spend(play, user, face);
  for (const ability of abilitiesOf(play.state, user)) {
    if (ability.onUse) yield* ability.onUse(play, user, face);
  }
}

/** Whether a trick gets to affect this target: it still lives, and the window leaves it standing. */
export function* reaches(play: Play, use: Use, target: Seat): Flow<boolean> {
  if (!isAlive(play.state, target)) return false;
  return use.uncancellable || !(yield* isCancelled(play, use.face.name, use.user, target));
}

/** 使用: a card from its declaration to the discard pile. */
export function* resolve(play: Play, named: Use): Flow {
  const rule = ruleOf(named.face.name);
  const use = { ...named, targets: rule.targetsOf?.(play.state, named) ?? named.targets };
  yield* declare(play, use);
  rule.apply?.(play, use);
  if (rule.effect) yield* rule.effect(play, use);
  clearTable(play, use.face.cards);
}
