import { z } from "zod";
import type { Game } from "../engine/contract.ts";
import {
  type BareResult,
  completeResult,
  givenResultOf,
  isResultFault,
} from "../engine/history/result-only.ts";
import { givenSeatSchema } from "../engine/history/schema.ts";
import { textLimits, wordsOf } from "../engine/text.ts";
import { wordsSchema } from "../engine/text-schema.ts";
import { parseInput } from "../errors/schema-fault.ts";
import { games, serverGame } from "../games/index.ts";
import { faultAt } from "./fault.ts";
import type { MatchToWrite } from "./game-formats.ts";
import { MatchRecorder, type RecordedMatch } from "./recorder.ts";
import {
  aboutMatch,
  aboutOf,
  describedBy,
  inSeatOrder,
  playerSchema,
  playersOf,
} from "./sheet-fields.ts";

const resultFormat = "fupan-result/1";

const fileSchema = z.strictObject({
  format: z.literal(resultFormat),
  game: z.enum(games.map(({ game }) => game.id)),
  id: aboutMatch.id,
  hash: aboutMatch.hash,
  title: aboutMatch.title,
  playedOn: aboutMatch.playedOn,
  kind: aboutMatch.kind,
  note: wordsSchema(textLimits.note).optional(),
  winner: z.string().max(textLimits.name),
  seats: z
    .array(
      givenSeatSchema.extend({ seat: z.int().min(1).max(99).optional(), player: playerSchema }),
    )
    .max(99),
});

/** Null if the file has another format. Throws its first fault. */
export function readResultFile(json: object, account: string): RecordedMatch | null {
  if (!("format" in json) || json.format !== resultFormat) return null;
  const file = parseInput(fileSchema, json);
  const { game } = serverGame(file.game);
  const rows = inSeatOrder(file.seats);
  const seats = rows.map(({ seat: _seat, player: _player, path: _path, ...given }) => given);
  const given = { winner: file.winner, seats, ...(file.note && { note: { text: file.note } }) };
  const judged = completeResult(game.results, given);
  if (isResultFault(judged)) {
    const row = rows.find(({ seat }) => seat === judged.seat);
    const whole = judged.field === "winner" ? "winner" : "seats";
    throw faultAt(row ? `${row.path}.${judged.field}` : whole, judged.refusal);
  }
  const players = playersOf(rows);
  const recorder = new MatchRecorder(game, account);
  recorder.play({ type: "open-result", result: given, ...describedBy(file) });
  return recorder.recorded(players, file.id);
}

export function writeResultFile(game: Game, match: MatchToWrite, result: BareResult): object {
  const seats = givenResultOf(result).seats.map((given, index) => {
    const seat = index + 1;
    return { seat, player: match.players.find((each) => each.seat === seat)?.name, ...given };
  });
  // Words that were erased leave an empty text.
  const note = (result.note && wordsOf(result.note, match.texts)) || undefined;
  const { winner } = result;
  return { format: resultFormat, game: game.id, ...aboutOf(match), note, winner, seats };
}
