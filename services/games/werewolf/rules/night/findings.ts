import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt, roleOf } from "../../roles/index.ts";
import { type Finding, findingOf } from "../../roles/role.ts";
import type { Skill } from "../../roles/skill.ts";
import type { CommandOf } from "../commands.ts";
import type { FactOf } from "../facts.ts";
import { unlessOnBoard } from "../refusals.ts";
import { borrowedAt, cardOf, groupAt } from "../seats.ts";
import type { Act, State } from "../state.ts";
import { effectsOf } from "./effects.ts";

// What a check or a question shows its user, which is not always the truth.

type Shown = Pick<Act, "finding" | "role" | "answer">;
type Overruling = NonNullable<CommandOf<"act">["shown"]>;

/** What a skill shows of the seat that it lands on. */
export function shownBy(state: State, { shows }: Skill, seat: Seat): Shown {
  if (!shows) return { finding: null };
  const borrowed = borrowedAt(state, seat);
  const role = borrowed ? roleOf(borrowed) : roleAt(state, seat);
  // On night 1 every wolf is identified before any check, so a seat with no card yet is good.
  if (shows === "side" || !role) {
    return { finding: role?.checksAs ?? findingOf(borrowed?.group ?? groupAt(state, seat)) };
  }
  const pose = cardOf(state, shows === "pose" ? role.posesAs?.(state) : undefined);
  const shown = pose ? roleOf(pose) : role;
  return { finding: findingOf(shown.group), role: shown.id };
}

function reversed(finding: Finding | null): Finding {
  return finding === "wolf" ? "good" : "wolf";
}

export function overrulingFault(state: State, skill: Skill, shown: Overruling): Refusal | null {
  const wanted = skill.shows && (skill.shows === "side" ? "finding" : "role");
  if (Object.keys(shown).join() !== (skill.asks ? "answer" : wanted) || !(wanted || skill.asks)) {
    const { en, zh } = skill.name;
    return refusal(
      "wrong-answer",
      `The skill “${en}” gives no answer of this kind.`,
      `“${zh}”不会得到这种结果。`,
    );
  }
  return shown.role === undefined ? null : unlessOnBoard(state, shown.role);
}

function overruled(state: State, { finding, role, answer }: Overruling): Shown {
  if (role !== undefined) return { finding: findingOf(cardOf(state, role)?.group), role };
  return answer === undefined ? { finding: finding ?? null } : { finding: null, answer };
}

/** The fact of an act, with its answer: the judge's `overruling`, or else that of the rules. */
export function answered(
  state: State,
  skill: Skill,
  act: Act,
  overruling?: Overruling,
): FactOf<"acted"> {
  if (!skill.shows && !skill.asks) return { type: "acted", act };
  const night = effectsOf(state, act);
  const hit = night.effects.find((effect) => effect.act === act)?.seats[0] ?? act.target;
  const fact = { type: "acted", ...(hit !== act.target && { hit }) } as const;
  if (overruling)
    return { ...fact, act: { ...act, ...overruled(state, overruling) }, overruled: true };
  if (skill.asks) return { ...fact, act: { ...act, answer: skill.asks.holds(night, hit) } };
  const shown = shownBy(state, skill, hit);
  const lies = skill.shows === "side" && act.seats.some((user) => state.statuses[user]?.powerless);
  return { ...fact, act: { ...act, ...(lies ? { finding: reversed(shown.finding) } : shown) } };
}
