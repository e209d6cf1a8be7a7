import type { Result, Seat, SeatResult } from "../../../../engine/contract.ts";
import { customName } from "../../../../engine/typed-name.ts";
import { standardGenerals } from "../../packs/standard/generals/index.ts";
import { sideOf } from "../options.ts";
import type { Deed, GeneralId, PlayerState, State } from "../state.ts";

/** A match with physical cards has no record of damage or rescues, and so null for them. */
interface SeatFigures {
  readonly general: GeneralId | null;
  /** Null if the judge named no killer in the whole match. */
  readonly kills: number | null;
  readonly friendlyKills: number | null;
  readonly damageDealt: number | null;
  readonly damageTaken: number | null;
  readonly friendlyDamage: number | null;
  /** Peaches used on another who was dying. */
  readonly rescues: number | null;
}

interface MatchFigures {
  readonly physical: boolean;
  readonly rounds: number | null;
  readonly called: boolean;
}

/** Two Usurpers are not a team. */
export function areFriends({ players }: State, one: Seat, other: Seat): boolean {
  const [side, otherSide] = [one, other].map((seat) =>
    sideOf(players[seat - 1]?.identity ?? "usurper"),
  );
  return one !== other && side === otherSide && side !== "usurper";
}

/** A standard general whose name was typed is counted with that general. */
export function countedAs(general: GeneralId | null): GeneralId | null {
  const typed = general && customName(general);
  const standard = standardGenerals().find(({ name }) => name.zh === typed || name.en === typed);
  return standard?.id ?? general;
}

function figuresOf(state: State, { seat, general }: PlayerState): SeatFigures {
  const sum = (deeds: readonly Deed[]): number | null => {
    return state.physical ? null : deeds.reduce((total, { amount }) => total + amount, 0);
  };
  const damage = state.deeds.filter(({ kind }) => kind === "damage");
  const dealt = damage.filter(({ by }) => by === seat);
  const rescues = state.deeds.filter(({ kind, by, on }) => {
    return kind === "rescue" && by === seat && on !== seat;
  });
  const kills = state.deaths.filter(({ killer }) => killer === seat);
  const friendlyKills = kills.filter((death) => areFriends(state, seat, death.seat));
  const killersKnown = !state.physical || state.deaths.some(({ killer }) => killer !== null);
  return {
    general: countedAs(general),
    kills: killersKnown ? kills.length : null,
    friendlyKills: killersKnown ? friendlyKills.length : null,
    damageDealt: sum(dealt),
    damageTaken: sum(damage.filter(({ on }) => on === seat)),
    friendlyDamage: sum(dealt.filter(({ on }) => areFriends(state, seat, on))),
    rescues: state.physical ? null : rescues.length,
  };
}

export function result(state: State): Result | null {
  const { ending, physical, round } = state;
  if (!ending) return null;
  const seats = state.players.map((player): SeatResult => {
    const { seat, alive } = player;
    const role = player.identity ?? "usurper";
    const won = ending.winners.includes(seat);
    return {
      seat,
      role,
      side: sideOf(role),
      won,
      survived: alive,
      figures: figuresOf(state, player),
    };
  });
  const figures: MatchFigures = {
    physical,
    rounds: physical ? null : round,
    called: ending.called !== null,
  };
  return { winner: ending.winner, figures, seats };
}
