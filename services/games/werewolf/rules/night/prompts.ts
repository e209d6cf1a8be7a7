import type { Command } from "../commands.ts";
import { ifAny } from "../if-any.ts";
import type { Prompt } from "../prompts.ts";
import { unidentified } from "../seats.ts";
import { seatCountOf, skillOf } from "../skills/index.ts";
import type { State } from "../state.ts";
import { awakeAt, cardsToIdentify, type NightCall } from "./calls.ts";
import { cardsFor, isUsable, nameableBy, targetsOf } from "./choices.ts";

/** A seat is offered what would come to no kill too, since the judge does not tell it which. */
export function skillPrompts(state: State, call: NightCall, viewer: "judge" | "seat"): Prompt[] {
  return call.skills.flatMap((skill): Prompt[] => {
    if (!isUsable(state, call, skill)) return [];
    const targets = (viewer === "judge" ? targetsOf : nameableBy)(state, call, skill);
    const count = seatCountOf(skill);
    const prompt = { type: "act", skill: skill.id, targets } as const;
    if (count.least === 1 && count.most === 1) return ifAny(targets, prompt);
    return [
      skill.cards ? { ...prompt, count, cards: cardsFor(state, skill) } : { ...prompt, count },
    ];
  });
}

export function callPrompts(state: State, call: NightCall, type: Command["type"]): Prompt[] {
  if (type === "identify") {
    return [{ type, cards: cardsToIdentify(state, call.id), seats: unidentified(state) }];
  }
  if (type === "pack-picks") {
    const pack = awakeAt(state, call);
    const targets = nameableBy(state, call, skillOf("knife"));
    return pack.length > 1 ? ifAny(targets, { type, pack, targets }) : [];
  }
  return skillPrompts(state, call, "judge");
}
