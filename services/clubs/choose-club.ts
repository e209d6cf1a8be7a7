import { randomUUID } from "node:crypto";
import type { Db } from "../../db/connection.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection, rejection } from "../errors/rejection.ts";
import { parseInput } from "../errors/schema-fault.ts";
import { accountColumns, type Club, clubColumns } from "./club.ts";
import { slugSchema } from "./names.ts";
import type { Account } from "./replies.ts";

/** Fixed, so that processes racing to make the first club collide, and only one does. */
export const firstOwnerId = "00000000-0000-4000-8000-000000000001";

const noClubYet = rejection(
  "missing",
  "no-club-yet",
  "There is no club yet. Import a match, or open the link that `fupan serve` prints.",
  "还没有俱乐部。请先导入对局，或打开 fupan serve 给出的链接。",
);

function notAmong(clubs: readonly Club[], slug: string | undefined): Rejection {
  if (clubs.length === 0) return noClubYet();
  const slugs = clubs.map((club) => club.slug).join(", ");
  if (slug !== undefined) {
    const en = `There is no club "${slug}". The clubs are: ${slugs}.`;
    const zh = `没有俱乐部“${slug}”。现有：${slugs}。`;
    return new Rejection("missing", refusal("no-such-club", en, zh));
  }
  const en = `There are several clubs. Choose one with --club: ${slugs}.`;
  const zh = `有多个俱乐部，请用 --club 指定：${slugs}。`;
  return new Rejection("invalid", refusal("several-clubs", en, zh));
}

/** The club with this slug, or with none given, the only real one. For the command line. */
export async function chooseClub(db: Db, slug?: string): Promise<Club> {
  const clubs = await db.selectFrom("clubs").select(clubColumns).orderBy("slug").execute();
  const [club, another] = clubs.filter((each) => (slug ? each.slug === slug : !each.demo));
  if (!club || another) throw notAmong(clubs, slug);
  return club;
}

/** In an empty database, makes a club and an owner's account for the one-time link to claim. */
export async function ensureFirstClub(db: Db, slug?: string): Promise<void> {
  if (await db.selectFrom("clubs").select("id").limit(1).executeTakeFirst()) return;
  const address = parseInput(slugSchema, slug ?? "club");
  await db
    .with("owner", (query) =>
      query
        .insertInto("accounts")
        .values({ id: firstOwnerId, name: "管理员 Owner" })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id"),
    )
    .with("club", (query) =>
      query
        .insertInto("clubs")
        .columns(["id", "slug", "name"])
        .expression(
          query
            .selectFrom("owner")
            .select((row) => [
              row.cast(row.val(randomUUID()), "uuid").as("id"),
              row.val(address).as("slug"),
              row.val(slug ?? "我的俱乐部 My club").as("name"),
            ]),
        )
        .returning("id"),
    )
    .insertInto("memberships")
    .columns(["club_id", "account_id", "role"])
    .expression((query) =>
      query
        .selectFrom(["club", "owner"])
        .select((row) => ["club.id as club_id", "owner.id", row.val("owner").as("role")]),
    )
    .execute();
}

export async function chooseOrMakeClub(db: Db, slug?: string): Promise<Club> {
  await ensureFirstClub(db, slug);
  return chooseClub(db, slug);
}

/** The club's longest-standing owner, in whose name the command line acts. */
export function ownerOf(db: Db, clubId: string): Promise<Account> {
  return db
    .selectFrom("memberships")
    .innerJoin("accounts", "accounts.id", "memberships.account_id")
    .select(accountColumns)
    .where("club_id", "=", clubId)
    .where("role", "=", "owner")
    .orderBy("memberships.created_at")
    .limit(1)
    .executeTakeFirstOrThrow();
}
