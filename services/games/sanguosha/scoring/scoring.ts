import type { Seat, Typed } from "../../../engine/contract.ts";
import type { Step } from "../../../engine/history/events.ts";
import type { Scoring, SeatDeed } from "../../../league/points/scoring.ts";
import type { Fact } from "../rules/facts.ts";
import { sanguosha } from "../rules/game.ts";
import { areFriends } from "../rules/result/figures.ts";
import type { State } from "../rules/state.ts";
import { identities, rules } from "./rules.ts";

/** The Usurper's seat, if only he and the Lord are left. */
function duellist({ players }: State, dead: readonly Seat[]): Seat | undefined {
  const living = players.filter(({ seat }) => !dead.includes(seat));
  if (living.length !== 2 || !living.some(({ identity }) => identity === "lord")) return undefined;
  return living.find(({ identity }) => identity === "usurper")?.seat;
}

function deedsOf(steps: readonly Step<Typed, Fact>[], state: State): SeatDeed[] {
  const deeds: SeatDeed[] = [];
  const dead: Seat[] = [];
  for (const { id: step, facts } of steps) {
    for (const { seat: target, killer } of facts.filter((fact) => fact.type === "died")) {
      if (killer && killer !== target) {
        const rule = areFriends(state, killer, target) ? "friendly-kill" : "kill";
        deeds.push({ seat: killer, rule, step, target });
      }
      dead.push(target);
      const seat = duellist(state, dead);
      if (seat) deeds.push({ seat, rule: "last-duel", step });
    }
  }
  return deeds;
}

export const sanguoshaScoring: Scoring<State, Fact> = {
  game: sanguosha,
  rules,
  presets: [identities],
  metBy({ won, role }, winner) {
    if (winner === "draw") return ["draw"];
    return won ? ["win", `win-as-${role}`] : ["loss"];
  },
  deedsOf,
};
