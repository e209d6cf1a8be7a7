import type { Seat } from "../../../../../engine/contract.ts";
import type { Role, RoleId } from "../../../roles/role.ts";
import { groups } from "../../../roles/role.ts";
import { rolesOnBoard } from "../../../rules/abilities.ts";
import { countOf } from "../../../rules/board.ts";
import { hasKnife } from "../../../rules/night/calls.ts";
import { living } from "../../../rules/seats.ts";
import { ownTargets, union } from "./involved.ts";
import { bystander } from "./past.ts";
import type { NightPlan } from "./plan.ts";

// A night needs to know only a few cards: those that would have changed it, where they would have.

/** The roles whose skills a hidden use is tried for, or allowed for. */
export function actorsIn({ calls }: NightPlan): RoleId[] {
  return calls
    .filter((call) => !hasKnife(call) && call.skills.length > 0)
    .map(({ role }) => role.id);
}

/** What tonight's skills turn on, of the sides of the seats. */
export function sidesRead({ calls, table, round, tried }: NightPlan): ("sides" | "last-wolf")[] {
  const skills = calls.flatMap((call) => (round.acts.get(call.id) ? call.skills : tried(call)));
  // A convert has its own skill only while another wolf lives.
  const heirs = Object.values(table.statuses).flatMap((status) =>
    status?.heir ? ("last-wolf" as const) : [],
  );
  return [...skills.flatMap(({ odds }) => odds.reads?.(table) ?? []), ...heirs];
}

function asHolder(plan: NightPlan, role: Role): Seat[] {
  const { round, table, evidence } = plan;
  const skills = plan.calls
    .filter((call) => call.role === role && !hasKnife(call))
    .flatMap(plan.tried);
  if (skills.length === 0) return [];
  const unable = living(table).filter(
    (seat) => table.disqualified.includes(seat) || table.statuses[seat],
  );
  const isPrepared =
    (role.survives ?? role.forbidsExplosion) && skills.some(({ odds }) => odds.opens);
  const mayRecoil = skills.some(({ odds, kind }) => {
    return odds.recoils || (plan.strikesBack && (kind === "check" || kind === "poison"));
  });
  return union(
    unable,
    ownTargets(round, ({ blocks }) => blocks),
    skills.flatMap((skill) => (skill.odds.holderMatters ? plan.targets(skill) : [])),
    mayRecoil ? plan.involved : [],
    isPrepared ? [...evidence.deaths, ...evidence.spared].map(({ seat }) => seat) : [],
  );
}

function asTarget(plan: NightPlan, role: Role, readsSides: boolean): Seat[] {
  const { round, involved } = plan;
  const { survives, knifeProof, linkedDeath, strikesBack, posesAs, group } = role;
  const matters = survives ?? knifeProof ?? linkedDeath ?? (readsSides && group === "wolf");
  return union(
    matters ? involved : [],
    strikesBack ? ownTargets(round, ({ kind }) => kind === "check") : [],
    posesAs ? ownTargets(round, ({ shows }) => shows === "pose") : [],
  );
}

/** For each role, the seats at which it matters whether they hold it. */
export function seatsToTry(plan: NightPlan): Map<RoleId, Seat[]> {
  const readsSides = sidesRead(plan).includes("sides");
  return new Map(
    rolesOnBoard(plan.table).map((role) => {
      const seats = union(asHolder(plan, role), asTarget(plan, role, readsSides));
      return [role.id, seats.filter((seat) => seat !== bystander)];
    }),
  );
}

/** The seats that may have died unseen, where that could have ended the match at dawn. */
export function unseenDeaths(plan: NightPlan): readonly Seat[] {
  const { round, table, involved, calls } = plan;
  const { trusted, dawn, announced, overtaken } = round;
  if (!trusted || !dawn || (announced && overtaken.length === 0)) return [];
  const forced = calls.flatMap(plan.tried).filter(({ odds }) => odds.tries === "anyone");
  const picks = announced ? [] : forced.flatMap(plan.targets);
  const seats = union(involved, picks.includes(bystander) ? [] : picks);
  const sizes = groups.map((group) => countOf(table.board.filter((card) => card.group === group)));
  const smallest = Math.min(
    ...sizes.filter((size, place) => size > 0 && groups[place] !== "third"),
  );
  return table.deaths.length + seats.length < smallest ? [] : seats;
}
