import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { foldName } from "../../../clubs/names.ts";
import { readingsOf } from "../../../clubs/players/pinyin.ts";
import { textLimits } from "../../../engine/text.ts";
import { pacedMap } from "../../../time-slices.ts";
import { named } from "../../sql.ts";
import type { Day } from "../day.ts";
import { tooManyLines } from "../refusals.ts";
import type { RollCallLine } from "../replies.ts";
import { teamsOf } from "../view.ts";
import { rollCallLimits } from "./constants.ts";
import { parseRollCall, type WrittenLine } from "./lines.ts";
import { type KnownName, keyOf, NameReader } from "./match.ts";
import { awayWords } from "./words.ts";

function lineOf({ text, kind, isAway }: WrittenLine, reader: NameReader): RollCallLine {
  const { players, isSure, note, name } = reader.read(text.slice(0, rollCallLimits.line));
  const guests = Number(/\+\s*(\d{1,2})/.exec(foldName(text))?.[1] ?? 0);
  const away = isAway || awayWords.test(note);
  const line = {
    text,
    players,
    name: [...name].slice(0, textLimits.name / 2).join(""),
    guests,
    away,
  };
  if (kind === "example" || (kind === "loose" && !isSure && !(away && players.length > 0))) {
    return { ...line, state: "skipped", players: [] };
  }
  if (isSure && (kind === "entry" || away)) return { ...line, state: "matched" };
  return { ...line, state: players.length > 0 ? "unsure" : "new" };
}

/** Whoever is written twice counts by their last line, which may take back an earlier one. */
function withoutRepeats(lines: readonly RollCallLine[]): RollCallLine[] {
  const whoOf = ({ state, players, text }: RollCallLine): string | undefined => {
    if (state === "matched") return players[0]?.id;
    return state === "new" ? keyOf(text) : undefined;
  };
  const who = lines.map(whoOf);
  return lines.map((line, index) => {
    const isRepeated = who[index] && who.lastIndexOf(who[index]) > index;
    return isRepeated ? { ...line, state: "repeated" } : line;
  });
}

/** A new name that sounds like a player's, or is its pinyin, is probably a slip of the keyboard. */
async function withHomophones(
  lines: readonly RollCallLine[],
  names: readonly KnownName[],
): Promise<readonly RollCallLine[]> {
  const fresh = lines.filter(({ state, name }) => state === "new" && name);
  if (fresh.length === 0) return lines;
  const readings = await readingsOf([...fresh, ...names].map(({ name }) => name));
  const soundOf = (name: string): string => {
    return [...keyOf(name)].map((character) => readings[character]?.[0] ?? character).join("");
  };
  const sounds = await pacedMap(names, ({ name }) => soundOf(name));
  return lines.map((line) => {
    if (!fresh.includes(line)) return line;
    const sound = soundOf(line.name);
    const alike = names.filter((_, index) => sounds[index] === sound);
    const players = [...new Map(alike.map(({ player }) => [player.id, player])).values()];
    return players.length > 0 ? { ...line, state: "unsure", players } : line;
  });
}

/** What each line is taken for. Only a `matched` one is beyond doubt. */
export async function readRollCall(
  pasted: string,
  names: readonly KnownName[],
  teams: readonly string[],
): Promise<RollCallLine[]> {
  const written = parseRollCall(pasted);
  if (written.length > rollCallLimits.lines) throw tooManyLines("text");
  const reader = new NameReader(names, teams);
  const lines = await pacedMap(written, (line) => lineOf(line, reader));
  return withoutRepeats(await withHomophones(lines, names));
}

/** It stores nothing. */
export async function previewRollCall(db: Db, day: Day, pasted: string): Promise<RollCallLine[]> {
  const { rows } = await sql<KnownName>`
    select name, ${named("players", sql`coalesce(known.merged_into, known.id)`)} as player
    from players as known where club_id = ${day.clubId} and not erased
    order by folded_name`.execute(db);
  const teams = (await teamsOf(db, day)).map(({ name }) => name);
  return readRollCall(pasted, rows, teams);
}
