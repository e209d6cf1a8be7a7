import type { Db } from "../../db/connection.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";

/** By table. A player's aliases count as players, since they are rows beside them. */
export const clubLimits = { memberships: 10_000, players: 50_000, seasons: 1_000 };

const parts = {
  memberships: { en: "members", zh: "名成员" },
  players: { en: "players", zh: "名玩家" },
  seasons: { en: "seasons", zh: "个赛季" },
};

/** Throws unless the club can take so many more. Requests at the same moment may overshoot a little. */
export async function checkCapacity(
  db: Db,
  clubId: string,
  table: keyof typeof clubLimits,
  more = 1,
): Promise<void> {
  if (more === 0) return;
  const { count } = await db
    .selectFrom(table)
    .select(({ fn }) => fn.countAll().as("count"))
    .where("club_id", "=", clubId)
    .executeTakeFirstOrThrow();
  if (Number(count) + more <= clubLimits[table]) return;
  const most = clubLimits[table].toLocaleString("en");
  const en = `A club can have up to ${most} ${parts[table].en}.`;
  const zh = `一个俱乐部最多有 ${most} ${parts[table].zh}。`;
  throw new Rejection("conflict", refusal("club-limit", en, zh));
}
