import type { Seat } from "../../../../engine/contract.ts";
import type { FactsByStep, Slip } from "../../../../engine/playout/rules.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import type { Identity } from "../../rules/options.ts";
import { playerAt } from "../../rules/seats.ts";
import { initialState, type State } from "../../rules/state.ts";

/** The Lord is shown, and so are the dead. So a seat can count the identities of the others. */
function possibleIdentities({ players }: State, viewer: Seat, seat: Seat): (Identity | null)[] {
  const hidden = players.filter((it) => it.alive && it.identity !== "lord" && it.seat !== viewer);
  const isHidden = hidden.some((player) => player.seat === seat);
  return isHidden ? hidden.map(({ identity }) => identity) : ["lord"];
}

/** Those whom it never pays to keep alive. A Usurper is of use to whichever side is the weaker. */
function enemiesOf({ players }: State, identity: Identity | null): (Identity | null)[] {
  const living = players.filter(({ alive }) => alive).map((player) => player.identity);
  if (identity === "outlaw") return ["lord", "minister"];
  if (identity === "usurper") return living.length === 2 ? ["lord"] : [];
  return living.includes("outlaw") ? ["outlaw"] : ["usurper"];
}

/** Each Peach for an enemy. It is a plain error if the seat could only have been one. */
export function slipsOf(history: FactsByStep<Fact>): Slip[] {
  const slips: Slip[] = [];
  let state = initialState;
  for (const [step, facts] of history.entries()) {
    for (const fact of facts) {
      state = evolve(state, fact);
      if (fact.type !== "healed" || fact.cause !== "peach" || fact.by === fact.seat) continue;
      const { by, seat: target } = fact;
      const enemies = enemiesOf(state, playerAt(state, by).identity);
      if (!enemies.includes(playerAt(state, target).identity)) continue;
      const plain = possibleIdentities(state, by, target).every((it) => enemies.includes(it));
      const when = { step, round: state.round, part: "round" } as const;
      slips.push({ ...when, deed: "peach", seats: [by], target, plain });
    }
  }
  return slips;
}
