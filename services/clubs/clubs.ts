import { randomBytes, randomUUID } from "node:crypto";
import type { Db } from "../../db/connection.ts";
import { rejection } from "../errors/rejection.ts";
import { type Club, clubColumns, type Visibility } from "./club.ts";
import { onDuplicate } from "./constraints.ts";
import { isSlug } from "./names.ts";
import { slugTaken } from "./refusals.ts";

export const ownedClubLimit = 20;
const publicClubsShown = 100;

const tooManyClubs = rejection(
  "conflict",
  "too-many-clubs",
  `One account can make up to ${ownedClubLimit} clubs.`,
  `一个账号最多创建 ${ownedClubLimit} 个俱乐部。`,
);

interface ClubDetails {
  readonly slug: string;
  readonly name: string;
  readonly visibility?: Visibility;
  readonly demo?: boolean;
}

export async function findClub(db: Db, slug: string): Promise<Club | undefined> {
  if (!isSlug(slug)) return undefined;
  return db.selectFrom("clubs").select(clubColumns).where("slug", "=", slug).executeTakeFirst();
}

export function publicClubs(db: Db): Promise<Club[]> {
  return db
    .selectFrom("clubs")
    .select(clubColumns)
    .where("visibility", "=", "public")
    .orderBy("demo")
    .orderBy("created_at")
    .limit(publicClubsShown)
    .execute();
}

export function clubsOwnedBy(db: Db, accountId: string): Promise<Club[]> {
  return db
    .selectFrom("clubs")
    .innerJoin("memberships", "memberships.club_id", "clubs.id")
    .select(clubColumns)
    .where("account_id", "=", accountId)
    .where("role", "=", "owner")
    .orderBy("clubs.created_at")
    .execute();
}

export async function createClub(db: Db, ownerId: string, details: ClubDetails): Promise<Club> {
  const owned = await clubsOwnedBy(db, ownerId);
  if (owned.length >= ownedClubLimit) throw tooManyClubs();
  const id = randomUUID();
  return db
    .with("owner", (query) =>
      query.insertInto("memberships").values({ club_id: id, account_id: ownerId, role: "owner" }),
    )
    .insertInto("clubs")
    .values({ id, ...details })
    .returning(clubColumns)
    .executeTakeFirstOrThrow()
    .catch(onDuplicate(slugTaken));
}

/** A new, empty club that is marked as simulated. The first is at `demo`. */
export async function createDemoClub(
  db: Db,
  ownerId: string,
  details: Pick<ClubDetails, "name" | "visibility">,
): Promise<Club> {
  const slug = (await findClub(db, "demo")) ? `demo-${randomBytes(4).toString("hex")}` : "demo";
  return createClub(db, ownerId, { ...details, slug, demo: true });
}

export async function findDemoClub(db: Db, ownerId: string): Promise<Club | undefined> {
  return (await clubsOwnedBy(db, ownerId)).find((club) => club.demo);
}

export async function changeClub(
  db: Db,
  club: Club,
  changes: Partial<Pick<Club, "name" | "visibility">>,
): Promise<Club> {
  if (changes.name === undefined && changes.visibility === undefined) return club;
  return db
    .updateTable("clubs")
    .set(changes)
    .where("id", "=", club.id)
    .returning(clubColumns)
    .executeTakeFirstOrThrow();
}
