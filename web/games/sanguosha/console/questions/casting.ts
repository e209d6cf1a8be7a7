import { useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Cast } from "../../../../../services/games/sanguosha/rules/commands.ts";
import {
  type Identity,
  identityCards,
} from "../../../../../services/games/sanguosha/rules/options.ts";
import type { GeneralId, State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { readStored, writeStored } from "../../../../shared/storage.ts";

/** Who is who, as far as the judge has entered it. */
export interface Casting {
  /** The holders of `askedIdentities`, in that order. */
  readonly holders: readonly Seat[];
  /** From seat 1. */
  readonly generals: readonly GeneralId[];
}

export const blankCasting: Casting = { holders: [], generals: [] };

/** The Outlaws are the most, so they are whoever is left. */
export function askedIdentities({ players, options }: State): Identity[] {
  return identityCards(players.length, options).filter((identity) => identity !== "outlaw");
}

/** The table with all that has been entered. */
export function withCasting(state: State, { holders, generals }: Casting): State {
  const asked = askedIdentities(state);
  const rest: Identity | null = holders.length === asked.length ? "outlaw" : null;
  const players = state.players.map((player) => ({
    ...player,
    identity: asked[holders.indexOf(player.seat)] ?? rest,
    general: generals[player.seat - 1] ?? null,
  }));
  return { ...state, players };
}

/** Those seats that have both an identity and a general. */
export function castOf({ players }: State): Cast[] {
  return players.flatMap(({ identity, general }) =>
    identity && general ? { identity, general } : [],
  );
}

export function castingOf({ players }: State): Casting {
  const seatsOf = (wanted: Identity): Seat[] => {
    return players.filter(({ identity }) => identity === wanted).map(({ seat }) => seat);
  };
  return {
    holders: [...seatsOf("lord"), ...seatsOf("minister"), ...seatsOf("usurper")],
    generals: players.flatMap(({ general }) => general ?? []),
  };
}

/** Less its latest tap. */
export function takenBack({ holders, generals }: Casting): Casting {
  if (generals.length > 0) return { holders, generals: generals.slice(0, -1) };
  return { holders: holders.slice(0, -1), generals };
}

/** It is one step of the log once it is whole. Until then, this tab keeps it through a reload. */
export function useCasting(): [Casting, (casting: Casting) => void] {
  const key = `casting.${useAddress().match}`;
  const [casting, setCasting] = useState<Casting>(() => {
    return JSON.parse(readStored(key, "tab") ?? "null") ?? blankCasting;
  });

  function keep(changed: Casting): void {
    setCasting(changed);
    writeStored(key, JSON.stringify(changed), "tab");
  }
  return [casting, keep];
}
