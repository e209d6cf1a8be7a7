import type { Seat } from "../../../../../engine/contract.ts";
import { abilitiesOf, demandsOf, mayTarget } from "../../../rules/abilities.ts";
import type { Aim, Use } from "../../../rules/ability.ts";
import { type Targets, targetsAmong } from "../../../rules/choice.ts";
import type { CardName } from "../../../rules/deck.ts";
import { inRange } from "../../../rules/distance.ts";
import { damage, harmBy } from "../../../rules/flows/damage.ts";
import { type Demand, demandUse } from "../../../rules/flows/demand.ts";
import type { Flow, Play } from "../../../rules/flows/play.ts";
import { inActionOrder, isAlive } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import type { CardRule } from "./card.ts";

/** With `including`, that seat has to be among the targets. */
export function slashAims(
  state: State,
  user: Seat,
  isLastCard: boolean,
  including?: Seat,
): Targets[] {
  const legal = inRange(state, user).filter((seat) => mayTarget(state, "slash", seat));
  const wide = isLastCard ? abilitiesOf(state, user).find((it) => it.lastSlashTargets) : undefined;
  const most = wide?.lastSlashTargets ?? 1;
  if (including === undefined) return [targetsAmong(legal, 1, most)];
  if (!legal.includes(including)) return [];
  const others = most > 1 ? legal.filter((seat) => seat !== including) : [];
  return [{ ...targetsAmong(others, 0, most - 1), fixed: [including] }];
}

function* redirected(play: Play, use: Use, target: Seat): Flow<Seat> {
  const ability = abilitiesOf(play.state, target).find((it) => it.onTargeted);
  const next = ability?.onTargeted ? yield* ability.onTargeted(play, target, use) : target;
  return next === target ? target : yield* redirected(play, use, next);
}

function* finalTargets(play: Play, use: Use): Flow<Seat[]> {
  const targets: Seat[] = [];
  for (const named of inActionOrder(play.state, use.targets))
    targets.push(yield* redirected(play, use, named));
  return inActionOrder(play.state, targets);
}

/** Against a Slash a Dodge is used, not played. Two are asked for one at a time. */
function* isDodged(play: Play, demand: Demand, dodges: number): Flow<boolean> {
  for (let given = 0; given < dodges; given++) {
    if (!(yield* demandUse(play, demand))) return false;
  }
  return true;
}

function* hits(play: Play, { user, face }: Use, aim: Aim, dodges: number): Flow<boolean> {
  const { target: seat, ignoresArmour } = aim;
  if (!isAlive(play.state, seat)) return false;
  const shield = !ignoresArmour && abilitiesOf(play.state, seat).find((it) => it.voids?.(face));
  if (shield) {
    play.add({ type: "voided", name: "slash", seat, by: shield.id as CardName });
    return false;
  }
  const demand = { seat, wanted: "dodge", cause: "slash", other: user, ignoresArmour } as const;
  if (aim.undodgeable || !(yield* isDodged(play, demand, dodges))) return true;
  const weapon = abilitiesOf(play.state, user).find((it) => it.onDodged);
  return weapon?.onDodged ? yield* weapon.onDodged(play, user, seat) : false;
}

export const slash: CardRule = {
  id: "slash",
  kind: "basic",
  name: { zh: "杀", en: "Slash" },
  text: {
    zh: "对攻击范围内的一名角色使用，其不使用【闪】则受到 1 点伤害。每个出牌阶段限一张。",
    en: "One player in your range takes 1 damage unless they use a Dodge. Once in each Play phase.",
  },
  aims: (state, user, isLastCard) => slashAims(state, user, isLastCard),
  *effect(play, use) {
    const targets = yield* finalTargets(play, use);
    const ignoresArmour = abilitiesOf(play.state, use.user).some((it) => it.piercesArmour);
    const aims = targets.map((target): Aim => ({ target, ignoresArmour, undodgeable: false }));
    // Every target is fixed before any of them answers.
    for (const aim of aims) {
      for (const ability of abilitiesOf(play.state, use.user)) {
        if (ability.onAiming) yield* ability.onAiming(play, use.user, aim);
      }
    }
    const dodges = demandsOf(play.state, use.user);
    for (const aim of aims) {
      if (yield* hits(play, use, aim, dodges)) yield* damage(play, harmBy(use, aim.target));
    }
  },
};
