import type { Seat } from "../../../../../engine/contract.ts";
import { roleAt } from "../../../roles/index.ts";
import { rolesAt } from "../../../rules/abilities.ts";
import { leaders } from "../../../rules/day/ballots.ts";
import { explosionFault } from "../../../rules/day/interruptions.ts";
import type { Fact, FactOf } from "../../../rules/facts.ts";
import { cardAt, isWolf, living } from "../../../rules/seats.ts";
import { skillsOf } from "../../../rules/skills/index.ts";
import type { Fate, Holding, State } from "../../../rules/state.ts";
import { dayBlockers, skillsOn } from "../board-skills.ts";
import type { SeenRound } from "../rounds.ts";
import { attack } from "./attacks.ts";
import type { Clue } from "./clue.ts";
import { beforeDq, type ClueReader, having, holding, not, type SeatTest } from "./reader.ts";

// What the whole table sees by day. `step` is all that came of the same command.

function showing({ role }: Holding): SeatTest {
  return (probe, seat) => cardAt(probe, seat)?.role === role;
}

function wasShown(step: readonly Fact[], seat: Seat): boolean {
  return step.some((fact) => fact.type === "revealed" && fact.seat === seat);
}

/** As if the seat had used, on an earlier night, each skill that makes something possible. */
function prepared(probe: State, seat: Seat): State {
  const skills = rolesAt(probe, seat)
    .flatMap(skillsOf)
    .filter(({ odds }) => odds.opens);
  const use = { seats: [seat], target: seat, finding: null, round: 1 };
  return { ...probe, acts: skills.map(({ id }) => ({ ...use, skill: id })) };
}

function exiled(manners: readonly (string | null)[]): SeatTest {
  return (probe, seat) => {
    const found = rolesAt(probe, seat).map((role) => role.whenExiled?.(probe, seat));
    return manners.includes(found.find((manner) => manner) ?? null);
  };
}

function followed(read: ClueReader, step: readonly Fact[], { seat, cause }: Fate): Clue[] {
  const { state } = read;
  const link = skillsOn(state).find(({ skill }) => skill.odds.follows === cause);
  if (!link) return [];
  const gone = step.flatMap((fact) =>
    fact.type === "died" && fact.time === "day" ? fact.fates : [],
  );
  const use = { skill: link.skill.id, seats: [], target: seat, finding: null, round: state.round };
  const leads = gone.flatMap((leader) => {
    return read.beside(leader.seat, (probe) => {
      const { role } = link.call;
      const fate = role.linkedDeath?.({ ...probe, acts: [use] }, { ...leader, time: "day" }, []);
      return leader.seat !== seat && fate?.seat === seat && holding(role.id)(probe, leader.seat);
    });
  });
  return [leads];
}

function death(read: ClueReader, step: readonly Fact[], round: SeenRound, fate: Fate): Clue[] {
  const { seat, cause } = fate;
  if (cause === "exile" && wasShown(step, seat)) return [read.beside(seat, exiled(["shown"]))];
  if (cause === "exile") {
    const blocked = dayBlockers(read.state).flatMap((role) =>
      read.some(living(round.nightfall), beforeDq(holding(role))),
    );
    return [[...read.beside(seat, exiled([null])), ...blocked]];
  }
  if (cause !== "explode") return followed(read, step, fate);
  const explodes: SeatTest = (probe) => {
    const isOpen = roleAt(probe, seat)?.explodesOpenly === true;
    return isOpen === wasShown(step, seat) && !explosionFault(prepared(probe, seat), seat);
  };
  return [read.each([seat], explodes)];
}

/** A seat that leaves in place of the one voted for shows that the exile was moved. */
function movedExile(read: ClueReader, step: readonly Fact[], round: SeenRound, seat: Seat): Clue[] {
  const vote = read.state.votes.at(-1);
  if (!vote || step.some(({ type }) => type === "ruled" || type === "declared")) return [];
  if (leaders(vote.ballots, vote.extra).includes(seat)) return [];
  return [read.some(living(round.nightfall), beforeDq(having("movesExile")))];
}

function deaths(
  read: ClueReader,
  step: readonly Fact[],
  round: SeenRound,
  fact: FactOf<"died">,
): Clue[] {
  if (fact.time === "night") return [];
  const seats = fact.fates.map(({ seat }) => seat);
  if (fact.delayed) return [read.each(seats, beforeDq(having("delaysDeath")))];
  return fact.fates.flatMap((fate) => [
    ...death(read, step, round, fate),
    ...(fate.cause === "exile" ? movedExile(read, step, round, fate.seat) : []),
  ]);
}

export function dayClues(
  read: ClueReader,
  step: readonly Fact[],
  round: SeenRound,
  fact: Fact,
): Clue[] {
  switch (fact.type) {
    case "died":
      return deaths(read, step, round, fact);
    case "revealed":
      return [read.each([fact.seat], showing(fact))];
    case "declared":
      return [read.each([fact.use.seat], holding(fact.role))];
    case "flipped":
      return [
        read.each([fact.seat], holding(fact.role)),
        ...movedExile(read, step, round, fact.seat),
      ];
    case "stayed": {
      const stays: SeatTest = (probe, seat) => {
        const isDue = having("survives")(probe, seat) || exiled(["stays", "lingers"])(probe, seat);
        return isDue && showing(fact)(probe, seat);
      };
      return [read.beside(fact.seat, stays), ...movedExile(read, step, round, fact.seat)];
    }
    case "shot":
    case "duelled":
      return [read.each([fact.seat], holding(fact.role)), ...attack(read, step, fact)];
    case "took":
      return [read.each([fact.seat], showing(fact)), ...attack(read, step, fact)];
    case "disqualified":
      if (read.state.rules.disqualified === "leaves") return [];
      return [read.each([fact.seat], fact.stays ? not(isWolf) : isWolf)];
    default:
      return [];
  }
}
