import type { ExportedMatch } from "../matches/export.ts";
import { layOut } from "./file/layout.ts";
import { formatOf } from "./match-format.ts";
import type { RecordedMatch } from "./recorder.ts";

export interface MatchFile {
  /** Of the date and the id alone, so that it is safe in any folder and any header. */
  readonly name: string;
  readonly text: string;
}

export function playersOf({
  record,
  names,
}: Pick<ExportedMatch, "record" | "names">): RecordedMatch["players"] {
  return record.players.flatMap(({ seat, player }) => {
    const name = player && names[player];
    return name ? [{ seat, name }] : [];
  });
}

export function fileOf(match: Omit<ExportedMatch, "events">): MatchFile {
  const { id, record, texts } = match;
  const sheet = formatOf(match).write({
    record,
    texts,
    players: playersOf(match),
    exportedFrom: id,
    hash: match.head.hash,
  });
  return { name: `${record.playedOn ?? "undated"}-${id}.json`, text: `${layOut(sheet)}\n` };
}
