import { sql } from "kysely";
import type { Seat } from "../../engine/contract.ts";
import type { Annotation } from "../../engine/teaching/annotation.ts";
import { positionAt, type StepPosition } from "../../engine/teaching/position.ts";
import { serverGame } from "../../games/index.ts";
import type { Match } from "../../matches/match.ts";
import type { Matches } from "../../matches/matches.ts";
import type { Sql } from "../../statistics/scope.ts";
import type { Reader } from "./audience.ts";
import { noSuchSeat, noSuchStep, notOver } from "./refusals.ts";

export async function finishedMatch(matches: Matches, reader: Reader, id: string): Promise<Match> {
  const match = await matches.read({ clubId: reader.club.id, id });
  if (!match.over) throw notOver();
  return match;
}

export function checkSeat({ game, feed }: Match, seat: Seat, path: string): void {
  if (seat > game.outline(feed.record.state).seats) throw noSuchSeat(path);
}

/** The step that an annotation is for, once both are known to fit the match. */
export function annotatedStep(match: Match, draft: Annotation & { step: string }): StepPosition {
  const { teaching } = serverGame(match.game.id).coach;
  const position = positionAt(teaching, match.feed.record, draft.step);
  if (!position) throw noSuchStep("step");
  for (const { from, to } of draft.arrows) checkSeat(match, Math.max(from, to), "arrows");
  return position;
}

/** Sent as text, since a driver that saw a json parameter might encode it again. */
export function jsonb(value: object | null): Sql {
  return sql`${value && JSON.stringify(value)}::text::jsonb`;
}
