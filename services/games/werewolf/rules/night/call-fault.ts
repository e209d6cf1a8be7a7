import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { hasInherited, rolesHaving } from "../abilities.ts";
import { unlessActive } from "../refusals.ts";
import { cardAt, living } from "../seats.ts";
import type { State } from "../state.ts";
import { awakeAt, hasKnife, isBlocked, type NightCall } from "./calls.ts";

const noKnife = refusal(
  "blocked",
  "A wolf has lost his skill tonight, and so there is no knife.",
  "今晚有狼人技能被封，狼队不能刀人。",
);

const noHolder = refusal("role-is-out", "Nobody alive has the knife.", "场上已经没有人能刀人。");

function whyNobodyWakes(state: State, { role }: NightCall): Refusal {
  const [en, zh] = [role.name.en.toLowerCase(), role.name.zh];
  const holder = living(state).find((seat) => cardAt(state, seat)?.role === role.id);
  if (holder !== undefined && hasInherited(state, holder)) {
    return refusal(
      "role-is-out",
      `Seat ${holder} is the last wolf, and has the knife in place of the ${en}'s skill.`,
      `${holder}号是最后一狼，改为带刀，不再有${zh}的技能。`,
    );
  }
  const zombie = holder === undefined ? null : unlessActive(state, holder);
  if (zombie) return zombie;
  return state.spare.includes(role.id)
    ? refusal("role-is-out", `Nobody holds the ${en}'s card tonight.`, `今晚没有人持有${zh}牌。`)
    : refusal("role-is-out", `No ${en} is alive to act.`, `${zh}已经出局了。`);
}

function whyBlocked(state: State, { role }: NightCall): Refusal {
  const [en, zh] = [role.name.en.toLowerCase(), role.name.zh];
  const sealer = rolesHaving(state, "seals").find((other) => other.seals?.(state).length)?.name;
  if (!sealer) return refusal("blocked", `The ${en} has no skill tonight.`, `${zh}今晚技能被封。`);
  return refusal(
    "blocked",
    `The ${sealer.en.toLowerCase()} has sealed this night, so the ${en} has no skill.`,
    `今晚被${sealer.zh}封印，${zh}不能使用技能。`,
  );
}

/** Why no skill can be used at this call. */
export function callFault(state: State, call: NightCall): Refusal | null {
  const isOut = awakeAt(state, call).length === 0;
  if (hasKnife(call)) {
    if (isBlocked(state, call)) return noKnife;
    // Where only the judge ends a match, a custom role may have the knife.
    return isOut && state.rules.winRule !== "judge" ? noHolder : null;
  }
  if (isOut) return whyNobodyWakes(state, call);
  return isBlocked(state, call) ? whyBlocked(state, call) : null;
}
