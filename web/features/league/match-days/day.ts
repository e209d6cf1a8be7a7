import { useRef } from "react";
import type { DayPlayer, MatchDay } from "../../../../services/league/match-days/replies.ts";
import type { DayChange } from "../../../../services/league/match-days/requests.ts";
import { api } from "../../../shared/api/client.ts";
import { type Loaded, useApi } from "../../../shared/api/use-api.ts";
import { requiredContext } from "../../../shared/ui/required-context.ts";

/** In milliseconds. */
const lookAgain = 4_000;

/** A match day as its page holds it. */
interface DayInView {
  readonly club: string;
  readonly day: MatchDay;
  /** Whether the reader may change it. */
  readonly organises: boolean;
  /** Throws if it is refused. */
  readonly change: (change: DayChange) => Promise<void>;
  /** For a plain tap: a refusal is shown at the foot of the page. */
  readonly tap: (change: DayChange) => void;
}

export const [ShownDay, useShownDay] = requiredContext<DayInView>("a match day's page");

export function daysPath(club: string, day?: string): string {
  return `/api/clubs/${club}/match-days${day ? `/${day}` : ""}`;
}

export function useMatchDay(club: string, id: string): [Loaded<MatchDay>, DayInView["change"]] {
  const path = daysPath(club, id);
  const reply = useApi<MatchDay>(path, { refreshInterval: lookAgain });
  // Quick taps are sent one after another, so that an earlier reply never covers a later one.
  const latest = useRef<Promise<unknown>>(Promise.resolve());

  async function send(body: DayChange): Promise<void> {
    const day = await api<MatchDay>(`${path}/changes`, { method: "POST", body });
    await reply.mutate(day, { revalidate: false });
  }

  function change(body: DayChange): Promise<void> {
    const sent = latest.current.then(() => send(body));
    latest.current = sent.catch(() => null);
    return sent;
  }

  return [reply, change];
}

export function playerAt({ players }: MatchDay, id: string | null): DayPlayer | undefined {
  return players.find((player) => player.id === id);
}

export function teamName({ teams }: MatchDay, player: DayPlayer | undefined): string | undefined {
  return teams.find(({ id }) => id === player?.team)?.name;
}
