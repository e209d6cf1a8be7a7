import type { ExportedMatch } from "../matches/export.ts";
import { layOut } from "./file/layout.ts";
import { keeperOf } from "./keepers.ts";

export interface MatchFile {
  /** Of the date and the id alone, so that it is safe in any folder and any header. */
  readonly name: string;
  readonly text: string;
}

export function fileOf({
  id,
  game,
  record,
  texts,
  names,
}: Omit<ExportedMatch, "events">): MatchFile {
  const players = record.players.flatMap(({ seat, player }) => {
    const name = player && names[player];
    return name ? [{ seat, name }] : [];
  });
  const sheet = keeperOf(game).write({ record, texts, players, exportedFrom: id });
  return { name: `${record.playedOn ?? "undated"}-${id}.json`, text: `${layOut(sheet)}\n` };
}
