import { useEffect, useEffectEvent, useState } from "react";
import type { FoundPlayer } from "../../../../services/clubs/players/replies.ts";
import type { Player } from "../../../../services/clubs/replies.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { type ApiError, asApiError } from "../../../shared/api/error.ts";

/** A name that was typed, a name to add as it stands, or what was tapped: null for nobody. */
export type NameEntry =
  | { readonly kind: "typed" | "new"; readonly name: string }
  | { readonly kind: "tapped"; readonly name: string; readonly player: Player | null };

/** Why the first entry waits: it may mean any of `candidates`, or its request failed. */
interface Stall {
  readonly entry: NameEntry;
  readonly candidates: readonly FoundPlayer[];
  readonly error?: ApiError;
}

interface NameQueue {
  readonly entries: readonly NameEntry[];
  readonly stall: Stall | null;
  readonly add: (entry: NameEntry) => void;
  /** Puts another entry in the stalled one's place, or with none, drops it. */
  readonly answer: (...entry: NameEntry[]) => void;
}

export function searchPath(playersPath: string, search: string): string {
  return withQuery(playersPath, { search, limit: 60 });
}

export function isCalled({ alias, name }: FoundPlayer, typed: string): boolean {
  return (alias ?? name).toLowerCase() === typed.toLowerCase();
}

/** Turns entries into players in the order given, so that typing need not wait for the network. */
export function useNameQueue(
  playersPath: string,
  hasPlace: (player: Player) => boolean,
  onChoose: (player: Player | null) => void,
): NameQueue {
  const [entries, setEntries] = useState<readonly NameEntry[]>([]);
  const [lastStall, setStall] = useState<Stall | null>(null);
  const [first] = entries;

  const resolve = useEffectEvent(async (entry: NameEntry): Promise<Player | null | Stall> => {
    if (entry.kind === "tapped") return entry.player;
    const { name } = entry;
    if (entry.kind === "typed") {
      const { players } = await api<{ players: FoundPlayer[] }>(searchPath(playersPath, name));
      const known = players.find((player) => isCalled(player, name));
      if (known) return { id: known.id, name: known.name };
      const [only] = players;
      // A capital suggests a name of its own, such as An.
      const spellsOne = players.length === 1 && only?.pinyin === "whole" && !/[A-Z]/.test(name);
      if (spellsOne && !hasPlace(only)) return { id: only.id, name: only.name };
      // Half of a known name, or its pinyin, is likelier a search than a new player: a tap has to tell.
      if (players.some((player) => player.pinyin || !hasPlace(player)))
        return { entry, candidates: players };
    }
    return api<Player>(playersPath, { method: "POST", body: { name } });
  });

  const settle = useEffectEvent((entry: NameEntry, outcome: Player | null | Stall) => {
    if (outcome && "entry" in outcome) return setStall(outcome);
    setEntries((all) => all.filter((each) => each !== entry));
    onChoose(outcome);
  });

  useEffect(() => {
    if (!first) return;
    let isAwaited = true;
    void resolve(first)
      .catch((thrown) => ({ entry: first, candidates: [], error: asApiError(thrown) }))
      .then((outcome) => isAwaited && settle(first, outcome));
    return () => {
      isAwaited = false;
    };
  }, [first]);

  return {
    entries,
    stall: lastStall?.entry === first ? lastStall : null,
    add(entry) {
      if (entry.kind === "tapped" && !first) onChoose(entry.player);
      else setEntries((all) => [...all, entry]);
    },
    answer: (...entry) => setEntries((all) => [...entry, ...all.slice(1)]),
  };
}
