import type { Seat } from "../../games/contract.ts";
import type { Command } from "../../games/werewolf/commands.ts";
import type { PromptOf } from "../../games/werewolf/prompts.ts";
import { current } from "../../games/werewolf/stage.ts";
import { lastUse, living } from "../../games/werewolf/table.ts";
import type { Table } from "./table.ts";

/** The seer stands, a wolf stands against him, and others join them. */
export function stand(table: Table, seats: readonly Seat[]): Command {
  const rival = table.pick(seats, (seat) => table.isWolf(seat));
  const standing = seats.filter((seat) => {
    return seat === rival || table.holds(seat, "seer") || table.chance(28);
  });
  return { type: "stand", seats: standing };
}

/** The seer and one wolf each claim the seer's card, and then a check. */
export function claim(table: Table, speakers: readonly Seat[]): Command | null {
  const { state } = table;
  if (state.round > 1 || !state.board.some(({ role }) => role === "seer")) return null;
  const last = state.claims.at(-1);
  if (last?.kind === "role") {
    const { seat } = last;
    const real = table.holds(seat, "seer") ? lastUse(state, "check") : undefined;
    const target = real?.target ?? table.pick(living(state), (other) => other !== seat) ?? seat;
    const finding = real?.finding ?? (table.isWolf(target) || table.chance(60) ? "good" : "wolf");
    return { type: "claim", claim: { kind: "check", seat, target, finding } };
  }
  const hasRival = state.claims.some((made) => table.isWolf(made.seat));
  const silent = speakers.filter((seat) => {
    return table.holds(seat, "seer") ? !table.claimsSeer(seat) : table.isWolf(seat) && !hasRival;
  });
  const seat = table.pick(silent);
  return seat ? { type: "claim", claim: { kind: "role", seat, role: "seer" } } : null;
}

export function withdraw(table: Table, standing: readonly Seat[]): Command | null {
  const seat = table.pick(standing.filter((each) => !table.claimsSeer(each)));
  const now = current(table.state);
  const inRunoff = now.name === "speeches" && now.among !== null;
  return seat && !inRunoff && table.chance(82) ? { type: "withdraw", seat } : null;
}

/** Each vote comes down to a wolf and a good seat. The wolves know which is which. */
export function vote(table: Table, { poll, voters, targets }: PromptOf<"vote">): Command {
  const prominent = (seat: Seat): boolean => table.claimsSeer(seat) && table.state.round === 1;
  const wolf = table.pick(
    targets.filter((seat) => table.isWolf(seat)),
    prominent,
  );
  const good = table.pick(
    targets.filter((seat) => !table.isWolf(seat)),
    prominent,
  );
  const [right, wrong] = poll === "exile" ? [wolf, good] : [good, wolf];
  const clarity = 45 + table.dice(55);
  const ballots = voters.map((voter) => {
    const meant = table.chance(table.isWolf(voter) ? 25 : clarity) ? right : wrong;
    const others = targets.filter((seat) => seat !== voter);
    const target = meant && meant !== voter && table.chance(92) ? meant : table.pick(others);
    return [voter, table.chance(3) ? null : (target ?? null)];
  });
  return { type: "vote", ballots: Object.fromEntries(ballots) };
}

export function passBadge(table: Table, heirs: readonly Seat[]): Command {
  const { sheriff } = table.state;
  const toWolf = sheriff !== null && table.isWolf(sheriff) ? table.chance(60) : table.chance(12);
  const heir = table.pick(heirs, (seat) => table.isWolf(seat) === toWolf);
  return { type: "pass-badge", to: heir && table.chance(85) ? heir : null };
}
