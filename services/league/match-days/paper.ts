import { isDeepStrictEqual } from "node:util";
import { retrying } from "../../../db/retry.ts";
import type { MatchKind, Submission } from "../../engine/history/events.ts";
import type { Matches } from "../../matches/matches.ts";
import type { Sender } from "../../matches/rights.ts";
import { inThousandths } from "../points/thousandths.ts";
import type { SeatPlacing } from "../seasons/placing.ts";
import { tableAt } from "./day.ts";
import { badScores, pointsNeedSeason, seatingChanged } from "./refusals.ts";
import type { Fixture } from "./replies.ts";
import type { PaperMatch } from "./requests.ts";
import { openAtTable, openPlaced, standInsAt } from "./start.ts";

function hasRepeats(items: readonly unknown[]): boolean {
  return new Set(items).size < items.length;
}

function scoresOf({ scores, result }: PaperMatch, fixture: Fixture | null): SeatPlacing[] {
  if (!fixture && scores.length > 0) throw pointsNeedSeason("scores");
  const seats = scores.map(({ seat }) => seat);
  const isRepeated = hasRepeats(seats) || hasRepeats(scores.flatMap(({ awards = [] }) => awards));
  if (isRepeated || seats.some((seat) => seat > result.seats.length)) throw badScores("scores");
  return scores.map(({ seat, points, awards }) => {
    const amounts = Object.entries(points ?? {}).map(([name, n]) => [name, inThousandths(n)]);
    return { seat, awards, given: points && Object.fromEntries(amounts) };
  });
}

function commandOf(paper: PaperMatch, playedOn: string, kind: MatchKind): Submission["command"] {
  const { title, players, result } = paper;
  const text = title === null ? null : { text: title };
  return { type: "open-result", title: text, playedOn, kind, players, result };
}

function joined(parts: readonly SeatPlacing[]): SeatPlacing[] {
  const seats = new Map<number, SeatPlacing>();
  for (const part of parts) seats.set(part.seat, { ...seats.get(part.seat), ...part });
  return [...seats.values()];
}

/** The result, its points and its awards are stored together or not at all. It may be resent. */
export async function enterPaper(
  matches: Matches,
  clubId: string,
  sender: Sender,
  paper: PaperMatch,
): Promise<void> {
  const { id, at } = paper;
  if ("day" in at) {
    return openAtTable(matches, { clubId, id: at.day }, sender, { ...at, id }, (day) => {
      const isStale = at.seats && !isDeepStrictEqual(at.seats, tableAt(day, at).seats);
      if (isStale) throw seatingChanged("at.seats");
      return {
        command: commandOf(paper, day.playedOn, "official"),
        seats: joined([...scoresOf(paper, day.fixture), ...standInsAt(day, paper.players)]),
      };
    });
  }
  const command = commandOf(paper, at.playedOn, at.kind);
  const opening = { ...at, id, clubId, command, seats: scoresOf(paper, at.fixture) };
  if (await retrying(() => openPlaced(matches, sender, opening))) return;
  // The id is taken. Opening it again passes if this is a resend, and is refused if not.
  await matches.open(clubId, sender, { id, game: at.game, submissions: [{ id: "open", command }] });
}
