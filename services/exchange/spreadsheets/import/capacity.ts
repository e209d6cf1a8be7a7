import type { Db } from "../../../../db/connection.ts";
import { checkCapacity as checkClubCapacity } from "../../../clubs/capacity.ts";
import { foldName } from "../../../clubs/names.ts";
import type { Wording } from "../../../engine/wording.ts";
import { seasonLimits } from "../../../league/limits.ts";
import { readSeason } from "../../../league/seasons/read.ts";
import type { Season } from "../../../league/seasons/replies.ts";
import { fault } from "../../fault.ts";
import type { MatchPlan } from "./match-plan.ts";
import type { PlayerIds } from "./pairing.ts";
import { matchesByDay, signingsOf } from "./prepare-season.ts";

const parts = {
  stages: { en: "stages", zh: "个阶段" },
  groups: { en: "groups in a stage", zh: "个分组（每个阶段）" },
  teams: { en: "teams", zh: "支战队" },
  signings: { en: "signings", zh: "条签约记录" },
} satisfies Record<string, Wording>;

function countOf(
  known: readonly { name: string | null }[],
  named: readonly (string | null)[],
): number {
  const names = new Set([...known.map(({ name }) => name ?? ""), ...named]);
  return new Set([...names].flatMap((name) => (name === null ? [] : foldName(name)))).size;
}

/** How many of each part the season would have with these matches in it. */
function countsAfter(
  season: Season | undefined,
  matchPlans: readonly MatchPlan[],
  idOf: PlayerIds,
): Record<keyof typeof parts, number> {
  const { stages = [], teams = [], signings = [] } = season ?? {};
  const matches = matchesByDay(matchPlans);
  const groupNames = new Map<string, string[]>();
  const teamKeys = new Map<string, string>();
  const playerKeys = new Map<string | null, string>();
  for (const { stage, group, seats } of matches) {
    const key = foldName(stage ?? stages[0]?.name ?? "");
    const named = groupNames.get(key) ?? [];
    if (group) named.push(group);
    groupNames.set(key, named);
    for (const { team, player } of seats) {
      if (team && !teamKeys.has(team)) teamKeys.set(team, foldName(team));
      if (!playerKeys.has(player)) playerKeys.set(player, idOf(player) ?? foldName(player ?? ""));
    }
  }
  const groups = [...groupNames].map(([key, named]) => {
    const known = stages.find(({ name }) => foldName(name ?? "") === key)?.groups ?? [];
    return countOf(known, named);
  });
  const signed = new Set(signings.map(({ player }) => player.id));
  const wanted = signingsOf(matches, teamKeys, (name) => playerKeys.get(name));
  return {
    stages: countOf(stages, [...groupNames.keys()]),
    groups: Math.max(0, ...groups),
    teams: countOf(teams, [...teamKeys.keys()]),
    signings: signings.length + wanted.filter(({ playerId }) => !signed.has(playerId)).length,
  };
}

/** Refuses a table that would take a season or the club past a limit, before any of it is stored. */
export async function checkCapacity(
  db: Db,
  clubId: string,
  matchPlans: readonly MatchPlan[],
  idOf: PlayerIds,
): Promise<void> {
  const work = matchPlans.filter(({ fate }) => fate === "stored" || fate === "scored");
  const targets = [...new Set(work.flatMap(({ target }) => target ?? []))];
  await checkClubCapacity(db, clubId, "seasons", targets.filter(({ found }) => !found).length);
  for (const target of targets) {
    const { found, name } = target;
    const own = work.filter((matchPlan) => matchPlan.target === target);
    const counts = countsAfter(found && (await readSeason(db, clubId, found.id)), own, idOf);
    for (const part of Object.keys(parts) as (keyof typeof parts)[]) {
      const [count, most] = [counts[part], seasonLimits[part]];
      if (count <= most) continue;
      const en = `This table would give the season “${name}” ${count} ${parts[part].en}, and the limit is ${most}. Check that column.`;
      const zh = `导入后赛季“${name}”将有 ${count} ${parts[part].zh}，上限为 ${most}。请检查这一列。`;
      throw fault(undefined, "season-limit", en, zh);
    }
  }
}
