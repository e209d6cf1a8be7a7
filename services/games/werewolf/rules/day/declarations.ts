import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { DayOutcome, DaySkill } from "../../roles/day-skill.ts";
import { isBlockedByDay, rolesAt, rolesHaving } from "../abilities.ts";
import type { CommandOf } from "../commands.ts";
import { dieByDay, reveal, startAftermath, stay, takeBadge } from "../death.ts";
import type { Play } from "../play.ts";
import { frightened, namesNoSeat, unlessActive, unlessLiving } from "../refusals.ts";
import { deathOf, living } from "../seats.ts";
import { daySkillOf } from "../skills/index.ts";
import { unlessOther } from "../skills/limits.ts";
import { current, speechesOn } from "../stage.ts";
import type { State } from "../state.ts";

// Day skills, which a seat uses by showing its card.

/** Which day skills fit this point of the day. */
export function momentOf(state: State): DaySkill["moment"] | null {
  const now = current(state);
  if (now.name === "speeches") return now.topic === "day" ? "speeches" : null;
  return now.name === "ballots" || now.name === "accusation" ? now.name : null;
}

/** The day skills of this moment that may still be used, for all that the whole table knows. */
export function mayBeDeclared(state: State, moment: DaySkill["moment"] | null): DaySkill[] {
  const skills = rolesHaving(state, "daySkills").flatMap((role) => role.daySkills ?? []);
  return skills.filter(({ id, moment: its }) => {
    return its === moment && !state.declarations.some(({ skill }) => skill === id);
  });
}

export function declarerFault(state: State, skill: DaySkill, seat: Seat): Refusal | null {
  const { en, zh } = skill.name;
  const out = unlessActive(state, seat);
  if (out) return out;
  if (!rolesAt(state, seat).some((role) => role.daySkills?.includes(skill))) {
    return refusal(
      "no-such-skill",
      `Seat ${seat} has no skill “${en}”.`,
      `${seat}号不能发动“${zh}”。`,
    );
  }
  const day = state.declarations.find((use) => use.skill === skill.id)?.round;
  if (day !== undefined) {
    const message = `The skill “${en}” is used once, and it was on day ${day}.`;
    return refusal("skill-spent", message, `“${zh}”只能用一次，第${day}天已经用过。`);
  }
  return isBlockedByDay(state, seat) ? frightened(seat) : (skill.forbids?.(state, seat) ?? null);
}

export function declaredTargetFault(
  state: State,
  skill: DaySkill,
  seat: Seat,
  target: Seat | undefined,
): Refusal | null {
  const { en, zh } = skill.name;
  if (!skill.namesSeat) {
    if (target === undefined) return null;
    return namesNoSeat(skill.name);
  }
  if (target === undefined) {
    return refusal("seat-count", `The skill “${en}” names a seat.`, `“${zh}”须选一个座位。`);
  }
  // A debate is with a speaker.
  const present = skill.settled ? unlessActive : unlessLiving;
  return present(state, target) ?? unlessOther(seat, target);
}

/** The seat that has to accuse another, in place of today's vote. */
export function accuser(state: State): Seat | undefined {
  const skills = mayBeDeclared(state, "accusation");
  const seats = living(state);
  if (skills.length === 0 || seats.length < 2) return undefined;
  return seats.find((seat) => skills.some((skill) => !declarerFault(state, skill, seat)));
}

function accuse(play: Play, target: Seat): void {
  dieByDay(play, [target], "accused");
  if (deathOf(play.state, target)) reveal(play, target);
  else stay(play, target, false);
  play.moveOn({ name: "dusk" });
  startAftermath(play);
}

function bringAbout(play: Play, seat: Seat, outcome: DayOutcome): void {
  const { takesBadge, bars = [], voidsVote, debates, accuses } = outcome;
  if (takesBadge && play.state.sheriff !== seat) takeBadge(play, seat);
  for (const bar of bars) play.add({ type: "barred", bar });
  if (voidsVote) {
    play.add({ type: "vote-voided" });
    play.moveOn(speechesOn("revote", [seat]));
  }
  if (debates !== undefined) {
    const order = [seat, debates];
    play.add({ type: "paused", interlude: { ...speechesOn("debate", order), order } });
  }
  if (accuses !== undefined) accuse(play, accuses);
}

export function declare(play: Play, command: CommandOf<"declare">): Refusal | null {
  const { state } = play;
  const { seat, target } = command;
  const skill = daySkillOf(command.skill);
  const fault =
    declarerFault(state, skill, seat) ?? declaredTargetFault(state, skill, seat, target);
  if (fault) return fault;
  const role = rolesAt(state, seat).find(({ daySkills }) => daySkills?.includes(skill));
  if (!role || skill.moment !== momentOf(state)) {
    const { en, zh } = skill.name;
    return refusal("not-now", `This is not the moment for “${en}”.`, `现在不能发动“${zh}”。`);
  }
  const use = { skill: skill.id, seat, ...(target !== undefined && { target }) };
  play.add({ type: "declared", role: role.id, use });
  bringAbout(play, seat, skill.outcome(state, use));
  return null;
}

export function settleDebate(play: Play, { won }: CommandOf<"settle-debate">): null {
  const { state } = play;
  const use = state.declarations.at(-1);
  if (use?.target === undefined) throw new Error("A debate was held that nobody began.");
  play.add({ type: "debated", seat: use.seat, target: use.target, won });
  play.add({ type: "resumed" });
  bringAbout(play, use.seat, daySkillOf(use.skill).settled?.(state, use, won) ?? {});
  return null;
}
