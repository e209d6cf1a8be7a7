import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { retrying } from "../../../db/retry.ts";
import { foldName } from "../names.ts";
import type { Player } from "../replies.ts";
import { type FreeText, freeTexts } from "./free-texts.ts";
import { profileOf } from "./profile.ts";
import { erasingOwner, wrongName } from "./refusals.ts";
import { mentionsOf, tracesOf } from "./traces.ts";

type Sql = RawBuilder<unknown>;

/** No longer than any name that it stands for, so that no text outgrows its limit. */
const blank = "**";

/** The same in every language, and numbered so that two at one table can be told apart. */
function maskOf(playerId: string): string {
  const number = Number.parseInt(playerId.slice(0, 8), 16) % 10_000;
  return `***${String(number).padStart(4, "0")}`;
}

function masked(words: Sql, mentions: string): Sql {
  return sql`regexp_replace(${words}, ${mentions}, ${blank}, 'gi')`;
}

function erasureOf({ table, columns, within, theirs }: FreeText, mentions: string): Sql {
  const refs = columns.map((column) => sql.ref(column));
  const changes = refs.map(
    (words) => sql`${words} = case when ${words} <> '' and ${sql.raw(theirs)} then ${blank}
      else ${masked(words, mentions)} end`,
  );
  const mentioned = refs.map((words) => sql`${words} ~* ${mentions}`);
  return sql`${sql.ref(`erased_${table}`)} as (
    update ${sql.table(table)} set ${sql.join(changes)}
    where (${sql.raw(within)}) and (${sql.raw(theirs)} or ${sql.join(mentioned, sql` or `)})
  )`;
}

/** An account that other clubs have only leaves this one. */
const accounts = sql`
  left_club as (
    delete from memberships
    where club_id in (table club) and account_id in (table author) and role <> 'owner'
  ),
  closed as (
    update accounts set username = null, password_hash = null, name = (table mask)
    where id in (table author) and not exists (
      select from memberships where account_id = accounts.id and club_id not in (table club)
    )
    returning id
  ),
  signed_out as (delete from sessions where account_id in (table closed)),
  unlinked as (delete from account_links where account_id in (table closed))`;

function rooms(names: readonly string[], mentions: string): Sql {
  const isTheirs = sql`(occupant ->> 'player' in (select id::text from person)
    or occupant ->> 'account' in (select id::text from author)
    or occupant ->> 'name' in (select json_array_elements_text(${JSON.stringify(names)}::text::json)))`;
  const nameless = sql`jsonb_build_object('name', (table mask), 'keyHash', null, 'account', null)`;
  const title = sql`to_jsonb(${masked(sql`plan ->> 'title'`, mentions)})`;
  return sql`vacated as (
    update rooms set version = version + 1,
      plan = plan || jsonb_build_object('title', ${title}),
      seats = (
        select jsonb_agg(case when ${isTheirs} then occupant || ${nameless} else occupant end order by seat)
        from jsonb_array_elements(seats) with ordinality as each (occupant, seat)
      )
    where club_id in (table club) and (plan ->> 'title' ~* ${mentions}
      or exists (select from jsonb_array_elements(seats) as occupant where ${isTheirs}))
  )`;
}

/**
 * Takes a person's names, face, links, account and words out of the club, for good, in one statement.
 * Their seats stay, under a mask. `name` confirms whom the caller means.
 */
export async function erasePlayer(db: Db, clubId: string, { id, name }: Player): Promise<void> {
  const player = await profileOf(db, clubId, id);
  if (player.erased) return;
  if (foldName(name) !== foldName(player.name)) throw wrongName();
  const traces = await tracesOf(db, clubId, player.id);
  if (traces.accounts.some(({ role }) => role === "owner")) throw erasingOwner();
  const mentions = mentionsOf([...traces.names, ...traces.accounts.map((each) => each.name)]);
  const authors = JSON.stringify(traces.accounts.map((each) => each.id));

  const statement = sql`
    with club as (select ${clubId}::uuid as id),
    mask as (select ${maskOf(player.id)}::text),
    person as (select id from players where id = ${player.id} or merged_into = ${player.id}),
    author as (select json_array_elements_text(${authors}::text::json)::uuid as id),
    touched as (
      select match_id from match_seats where player_id = ${player.id}
      union
      select id from matches where club_id = ${clubId} and title ~* ${mentions}
      union
      select match_id from texts
      join matches on matches.id = match_id and club_id = ${clubId}
      join events using (match_id, sequence)
      where exists (table author) and split_part(actor_id, ' ', 1) in (select id::text from author)
    ),
    ${sql.join(freeTexts.map((text) => erasureOf(text, mentions)))},
    retitled as (
      update matches set title = ${masked(sql`title`, mentions)}, erasures = erasures + 1
      where id in (table touched)
    ),
    ${accounts}, ${rooms(traces.names, mentions)},
    unclaimed as (delete from player_claims where player_id in (table person)),
    faceless as (delete from pictures where player_id in (table person)),
    settled as (delete from merges where player_id in (table person)),
    unaliased as (delete from players where id in (table person) and alias)
    update players set erased = true, name = (table mask), folded_name = id, link_hash = null
    where id in (table person) and not alias`;
  await retrying(() => statement.execute(db));
}
