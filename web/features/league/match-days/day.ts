import { useEffect, useRef } from "react";
import type {
  DayPlayer,
  Evening,
  MatchDay,
} from "../../../../services/league/match-days/replies.ts";
import type { DayChange, LineUpChange } from "../../../../services/league/match-days/requests.ts";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import { api } from "../../../shared/api/client.ts";
import { type Loaded, useApi } from "../../../shared/api/use-api.ts";
import { requiredContext } from "../../../shared/ui/required-context.ts";
import { eveningPath } from "./evening/use-evening.ts";

/** In milliseconds. */
const lookAgain = { day: 4_000, evening: 20_000 };

type Change = DayChange | LineUpChange;

/** A match day as its page holds it. */
interface DayInView {
  readonly club: string;
  readonly day: MatchDay;
  /** Outside a season there is none. */
  readonly evening: Evening | undefined;
  /** Whether the reader may change it. */
  readonly organises: boolean;
  /** Throws if it is refused. */
  readonly change: (change: Change) => Promise<void>;
  /** For a plain tap: a refusal is shown at the foot of the page. */
  readonly tap: (change: Change) => void;
}

export const [ShownDay, useShownDay] = requiredContext<DayInView>("a match day's page");

export function daysPath(club: string, day?: string): string {
  return `/api/clubs/${club}/match-days${day ? `/${day}` : ""}`;
}

export function useMatchDay(club: string, id: string): [Loaded<MatchDay>, DayInView["change"]] {
  const path = daysPath(club, id);
  const reply = useApi<MatchDay>(path, { refreshInterval: lookAgain.day });
  // Quick taps are sent one after another, so that an earlier reply never covers a later one.
  const latest = useRef<Promise<unknown>>(Promise.resolve());

  async function send(body: Change): Promise<void> {
    const route = "type" in body ? "changes" : "line-ups";
    const day = await api<MatchDay>(`${path}/${route}`, { method: "POST", body });
    await reply.mutate(day, { revalidate: false });
  }

  function change(body: Change): Promise<void> {
    const sent = latest.current.then(() => send(body));
    latest.current = sent.catch(() => null);
    return sent;
  }

  return [reply, change];
}

export function playerAt({ players }: MatchDay, id: string | null): DayPlayer | undefined {
  return players.find((player) => player.id === id);
}

export function teamAt({ teams }: MatchDay, id: string | null | undefined): NamedRef | undefined {
  return teams.find((team) => team.id === id);
}

/** It is read again as soon as a table's match ends or is confirmed, and now and then for its points. */
export function useDayEvening(club: string, day: MatchDay | undefined): Loaded<Evening> {
  const path = day?.fixture ? eveningPath(club, day.fixture.seasonId, day.playedOn, day.id) : null;
  const reply = useApi<Evening>(path, { refreshInterval: lookAgain.evening });
  const matches = day?.sittings.flatMap(({ tables }) => tables.map(({ match }) => match));
  const ended = JSON.stringify(matches?.filter((match) => match?.over) ?? []);
  const { mutate } = reply;
  useEffect(() => {
    if (ended !== "[]") void mutate();
  }, [ended, mutate]);
  return reply;
}
