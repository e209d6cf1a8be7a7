import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { findSpelt, plainSpelling, type Readings, type Spelt } from "../../engine/spelling.ts";
import { paced } from "../../time-slices.ts";

/** It grows no larger than the list of Chinese characters. */
const known: Record<string, readonly string[]> = {};

/** Every reading of each character, since a name may use a rare one: 曾 is zeng, and 单 is shan. */
export async function readingsOf(names: readonly string[]): Promise<Readings> {
  const characters = [
    ...new Set(
      names
        .join("")
        .normalize("NFKD")
        .match(/\p{Script=Han}/gu),
    ),
  ];
  const fresh = characters.filter((character) => !known[character]);
  if (fresh.length > 0) {
    const { pinyin } = await import("pinyin-pro");
    const all = { multiple: true, toneType: "none", v: true, type: "array" } as const;
    for await (const character of paced(fresh)) known[character] = pinyin(character, all);
  }
  return Object.fromEntries(characters.map((character) => [character, known[character] ?? []]));
}

/** A row of `players`, which may be an alias or have been merged. */
export interface SpeltRow extends Spelt {
  readonly id: string;
}

/** The club's Chinese names that `search` spells in pinyin. */
export async function speltBy(db: Db, clubId: string, search = ""): Promise<SpeltRow[]> {
  if (!/[a-z]/.test(plainSpelling(search))) return [];
  const { rows } = await sql<{ id: string; name: string }>`
    select id, folded_name as name from players
    where club_id = ${clubId} and not erased and octet_length(folded_name) > length(folded_name)
  `.execute(db);
  const readings = await readingsOf(rows.map(({ name }) => name));
  const found: SpeltRow[] = [];
  for await (const { id, name } of paced(rows)) {
    const spelt = findSpelt(name, search, readings);
    if (spelt) found.push({ id, ...spelt });
  }
  return found;
}
