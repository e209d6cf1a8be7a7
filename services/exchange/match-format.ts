import { canonical } from "../../db/log/hash.ts";
import type { Game } from "../engine/contract.ts";
import type { BareResult } from "../engine/history/result-only.ts";
import type { Language } from "../engine/wording.ts";
import { serverGame } from "../games/index.ts";
import type { MatchFormat } from "./game-formats.ts";
import type { RecordedMatch } from "./recorder.ts";
import { writeResultFile } from "./result-file.ts";
import { headingOf } from "./story.ts";

function tell({ results }: Game, result: BareResult, language: Language): string[] {
  const roles = result.seats.map(({ seat, role }) => {
    return `${seat} ${results.roleName(role)[language]}`;
  });
  const winner = results.sideName(result.winner);
  const end = {
    en: `Result only. Winner: ${winner.en}.`,
    zh: `仅有结果。胜利阵营：${winner.zh}。`,
  };
  return [roles.join(language === "zh" ? "，" : ", "), end[language]];
}

/** For a match that has only its result, in any game. */
function resultFormat(game: Game, result: BareResult): MatchFormat {
  const { winner, seats } = result;
  const roles = seats.map(({ role }) => role);
  const winners = seats.filter(({ won }) => won).map(({ seat }) => seat);
  return {
    write: (match) => writeResultFile(game, match, result),
    playFingerprint: () => canonical({ game: game.id, roles, winner, winners }),
    dealFingerprint: () => canonical(roles),
    outcome: () => ({ resultOnly: true, winner, winners }),
    story: (recorded, _viewer, language) => {
      return [headingOf(recorded), ...tell(game, result, language)].filter(Boolean);
    },
  };
}

export function formatOf({ game, record }: Pick<RecordedMatch, "game" | "record">): MatchFormat {
  return record.bareResult ? resultFormat(game, record.bareResult) : serverGame(game.id).formats;
}
