import { readFileSync } from "node:fs";
import type { Sql } from "postgres";

/** Its fields, by their numbers in proc(5). Empty where the process is not to be seen. */
function statOf(pid: number): number[] {
  try {
    const [name, fields] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ");
    return name.endsWith("(postgres") ? [0, 0, 0, ...fields.split(" ").map(Number)] : [];
  } catch {
    return [];
  }
}

/** In milliseconds, of all its processes, living or ended. NaN unless it runs on this Linux machine. */
export async function postgresCpu(sql: Sql): Promise<number> {
  const stats = (await sql`select pid from pg_stat_activity`).map(({ pid }) => statOf(pid));
  const living = stats.filter((stat) => stat.length > 0);
  const parent = statOf(living[0]?.[4]);
  return 10 * living.reduce((sum, stat) => sum + stat[14] + stat[15], parent[16] + parent[17]);
}
