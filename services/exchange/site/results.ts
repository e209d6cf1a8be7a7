import { resultOf } from "../../engine/history/status.ts";
import type { LatestResult } from "../../league/front-page/replies.ts";
import type { MatchPoints } from "../../league/points/replies.ts";
import type { ExportedMatch } from "../../matches/export.ts";
import type { FullMatch } from "../../matches/replies.ts";
import { fileOfReply } from "./constants.ts";
import type { SitePlan } from "./plan.ts";
import type { SiteResults } from "./replies.ts";
import { seasonPathOf } from "./reply-file.ts";
import type { SiteFile } from "./viewer.ts";

const pageSize = 24;

/** A match's card in the list. `replay` and `points` are as published. */
export function cardOf(
  { game, record }: ExportedMatch,
  replay: FullMatch,
  points: MatchPoints,
): LatestResult {
  const { id, title, playedOn, kind, board, seats, round, over, stopped, bots, resultOnly } =
    replay;
  const result = resultOf(game, record);
  const table = (result?.seats ?? []).map(({ seat, role, side, won }) => {
    const player = points.seats.find((scored) => scored.seat === seat)?.player ?? null;
    return { seat, player, role, side, won };
  });
  const best = points.confirmation && points.seats.find(({ awards }) => awards.includes("mvp"));
  return {
    ...{
      id,
      game: game.id,
      title,
      playedOn,
      kind,
      board,
      seats,
      round,
      over,
      stopped,
      bots,
      resultOnly,
    },
    judge: null,
    winner: result?.winner ?? null,
    table,
    label: points.label,
    leftOut: points.leftOut,
    mvp: best ? { seat: best.seat, team: best.team, points: best.points } : null,
  };
}

function resultsFile(plan: SitePlan, query: string, reply: SiteResults): SiteFile {
  const path = fileOfReply(`${seasonPathOf(plan)}/results?${query}`);
  return { path, content: JSON.stringify(reply) };
}

export function* resultFiles(plan: SitePlan, all: readonly LatestResult[]): Generator<SiteFile> {
  const pages = Math.max(1, Math.ceil(all.length / pageSize));
  for (let page = 1; page <= pages; page++) {
    const results = all.slice((page - 1) * pageSize, page * pageSize);
    yield resultsFile(plan, `page=${page}`, { results, total: all.length, page, pageSize });
  }
}

export function dayResultsFile(
  plan: SitePlan,
  day: string,
  results: readonly LatestResult[],
): SiteFile {
  const total = results.length;
  return resultsFile(plan, `day=${day}`, { results, total, page: 1, pageSize: total });
}
