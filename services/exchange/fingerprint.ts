import { createHash } from "node:crypto";
import { canonical } from "../../db/log/hash.ts";
import { foldName } from "../clubs/names.ts";
import { wordsOf } from "../engine/text.ts";
import { formatOf } from "./match-format.ts";
import type { RecordedMatch } from "./recorded-match.ts";

/** The same for two files that hold the same play, on the same day, with one title and one table. */
export function fingerprintOf({ game, record, texts, players }: RecordedMatch): string {
  const table = players.map(({ seat, name }) => [seat, foldName(name)]);
  const title = record.title && wordsOf(record.title, texts);
  const whole = canonical([
    formatOf({ game, record }).playOf(record.state),
    title,
    record.playedOn,
    table,
  ]);
  return createHash("sha256").update(whole).digest("hex");
}
