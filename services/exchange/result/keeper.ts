import { canonical } from "../../../db/log/hash.ts";
import type { Game } from "../../engine/contract.ts";
import type { BareResult } from "../../engine/history/result-only.ts";
import type { Language } from "../../engine/wording.ts";
import type { MatchFormat } from "../game-formats.ts";
import { headingOf } from "../story.ts";
import { writeResultFile } from "./file.ts";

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
export function resultFormat(game: Game, result: BareResult): MatchFormat {
  const { winner, seats } = result;
  const roles = seats.map(({ role }) => role);
  const winners = seats.filter(({ won }) => won).map(({ seat }) => seat);
  return {
    write: (match) => writeResultFile(game, match, result),
    playOf: () => canonical({ game: game.id, roles, winner, winners }),
    castOf: () => canonical(roles),
    outcome: () => ({ resultOnly: true, winner, winners }),
    story: (reading, _viewer, language) => {
      return [headingOf(reading), ...tell(game, result, language)].filter(Boolean);
    },
  };
}
