import type { Db } from "../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { Matches } from "../../services/matches/matches.ts";
import { opening, spyGame, spyMatch } from "./spy-game.ts";

/** What one process holds, with the database's first club and its owner as the judge. */
export async function nodeOn(db: Db) {
  const club = await chooseOrMakeClub(db);
  const judge = { account: await ownerOf(db, club.id), role: "owner" as const, playerId: null };
  const matches = new Matches(db, [spyGame]);
  const keyOf = (id: string) => ({ clubId: club.id, id });
  return {
    db,
    club,
    judge,
    matches,
    async open(...commands: { type: string }[]) {
      return (await matches.open(club.id, judge, spyMatch(opening(), ...commands))).id;
    },
    send: (
      match: string,
      command: { type: string },
      id: string = crypto.randomUUID(),
      prompt?: string,
    ) => matches.submit(keyOf(match), judge, { id, prompt, command }),
    read: (match: string) => matches.read(keyOf(match)),
  };
}

export type TestNode = Awaited<ReturnType<typeof nodeOn>>;

/** Every row that there is of a match. */
export async function rowsOf(db: Db, id: string) {
  return {
    match: await db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst(),
    seats: await db
      .selectFrom("match_seats")
      .selectAll()
      .where("match_id", "=", id)
      .orderBy("seat")
      .execute(),
    events: await db
      .selectFrom("events")
      .selectAll()
      .where("match_id", "=", id)
      .orderBy("sequence")
      .execute(),
    texts: await db
      .selectFrom("texts")
      .selectAll()
      .where("match_id", "=", id)
      .orderBy("id")
      .execute(),
  };
}

export const refusedWith = (code: string) => ({ refusal: { code } });
