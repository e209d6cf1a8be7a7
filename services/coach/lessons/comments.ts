import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { lessonLimits } from "../../engine/teaching/annotation.ts";
import type { Match } from "../../matches/match.ts";
import type { Sql } from "../../statistics/scope.ts";
import { checkTeam, isAuthor, isVisibleTo, type Writer, writtenColumns } from "./audience.ts";
import { idTaken, noSuchComment, notTheAuthor, tooManyComments } from "./refusals.ts";
import type { Comment, CommentDraft } from "./replies.ts";
import { annotatedStep, jsonb } from "./steps.ts";

type Row = Omit<Comment, "stranded" | "at"> & { readonly at: Date };

/** Those that the member may read: in the order of play, and then of writing. */
export async function commentsOn(db: Db, match: Match, member: Writer): Promise<Comment[]> {
  const { rows } = await sql<Row>`
    select id, step, place, words, mark, arrows, created_at as at, edited_at is not null as edited,
      ${writtenColumns(member, isAuthor(member))}
    from comments where match_id = ${match.id} and ${isVisibleTo(member)}
    order by created_at`.execute(db);
  const { steps } = match.feed.record;
  const places = new Map(steps.map(({ id }, place) => [id, place]));
  const placeOf = ({ step }: Row): number => places.get(step) ?? steps.length;
  return rows
    .toSorted((one, other) => placeOf(one) - placeOf(other))
    .map((row) => ({ ...row, at: row.at.toISOString(), stranded: !places.has(row.step) }));
}

async function commentIn(db: Db, match: Match, member: Writer, id: string): Promise<Comment> {
  const comment = (await commentsOn(db, match, member)).find((each) => each.id === id);
  if (!comment) throw noSuchComment();
  return comment;
}

const columns = sql`step, place, audience, team_id, words, mark, arrows`;

async function valuesOf(db: Db, match: Match, writer: Writer, draft: CommentDraft): Promise<Sql> {
  const { place } = annotatedStep(match, draft);
  await checkTeam(db, writer, draft);
  const { step, audience, team, words, mark, arrows } = draft;
  return sql`${step}, ${jsonb(place)}, ${audience}, ${team}::uuid, ${words}, ${mark}, ${jsonb(arrows)}`;
}

/** A resend adds nothing. */
export async function addComment(
  db: Db,
  match: Match,
  writer: Writer,
  { id, ...draft }: CommentDraft & { readonly id: string },
): Promise<Comment> {
  const values = await valuesOf(db, match, writer, draft);
  await sql`
    insert into comments (id, match_id, author_id, ${columns})
    select ${id}::uuid, ${match.id}::uuid, ${writer.account.id}::uuid, ${values}
    from comments where match_id = ${match.id}
    having count(*) < ${lessonLimits.commentsOnMatch}
      and count(*) filter (where ${isAuthor(writer)}) < ${lessonLimits.commentsByOneOnMatch}
    on conflict do nothing`.execute(db);
  const stored = (await commentsOn(db, match, writer)).find((each) => each.id === id);
  if (stored?.may.edit) return stored;
  const taken = await db.selectFrom("comments").select("id").where("id", "=", id).execute();
  throw taken.length > 0 ? idTaken("id") : tooManyComments();
}

/** Giving another step moves it, which is how a stranded comment finds a home again. */
export async function editComment(
  db: Db,
  match: Match,
  writer: Writer,
  { id, ...draft }: CommentDraft & { readonly id: string },
): Promise<Comment> {
  if (!(await commentIn(db, match, writer, id)).may.edit) throw notTheAuthor();
  const values = await valuesOf(db, match, writer, draft);
  await sql`
    update comments set (${columns}, edited_at) = (${values}, clock_timestamp())
    where id = ${id}`.execute(db);
  return commentIn(db, match, writer, id);
}

export async function deleteComment(
  db: Db,
  match: Match,
  member: Writer,
  id: string,
): Promise<void> {
  if (!(await commentIn(db, match, member, id)).may.delete) throw notTheAuthor();
  await db.deleteFrom("comments").where("id", "=", id).execute();
}
