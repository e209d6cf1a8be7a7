import type { Db } from "../../../db/connection.ts";
import { type Day, type PlannedSitting, sittingAt, waitingTable, withTable } from "./day.ts";
import { judgePlays, notAJudge } from "./refusals.ts";
import type { ChangeOf } from "./requests.ts";

/** By account, the player that each of the club's judges is, if any. */
export type Judges = ReadonlyMap<string, string | null>;

export async function judgesOf(db: Db, clubId: string): Promise<Judges> {
  const rows = await db
    .selectFrom("memberships")
    .select(["account_id", "player_id"])
    .where("club_id", "=", clubId)
    .where("role", "in", ["owner", "judge"])
    .execute();
  return new Map(rows.map((row) => [row.account_id, row.player_id]));
}

function plays({ tables }: PlannedSitting, player: string | null | undefined): boolean {
  return Boolean(player) && tables.some(({ seats }) => seats.includes(player ?? null));
}

export function appoint(day: Day, change: ChangeOf<"appoint">, judges: Judges): Day {
  const { judge } = change;
  waitingTable(day, change);
  if (judge !== null && !judges.has(judge)) throw notAJudge("judge");
  if (plays(sittingAt(day, change.sitting), judges.get(judge ?? ""))) throw judgePlays("judge");
  return withTable(day, change, { judge });
}

/** A table still to come loses a judge who has since been given a seat, or has ceased to be one. */
export function withFreeJudges(day: Day, judges: Judges): Day {
  const sittings = day.sittings.map((sitting) => {
    const tables = sitting.tables.map((table) => {
      const { judge, match } = table;
      const stays = !judge || match || (judges.has(judge) && !plays(sitting, judges.get(judge)));
      return stays ? table : { ...table, judge: null };
    });
    return { ...sitting, tables };
  });
  return { ...day, sittings };
}
