import type { Db } from "../../../../db/connection.ts";
import { plainScheme } from "../../../league/points/scheme.ts";
import {
  findOrCreateGroups,
  findOrCreateSeason,
  findOrCreateStages,
  findOrCreateTeams,
  nameFirstStage,
} from "../../../league/seasons/by-name.ts";
import type { Placing } from "../../../league/seasons/placing.ts";
import { type NewSigning, signNewcomers } from "../../../league/teams/signings.ts";
import type { SpreadsheetMatch } from "../read/match.ts";
import type { MatchPlan } from "./match-plan.ts";
import type { PlayerIds } from "./pairing.ts";
import type { TargetSeason } from "./target-seasons.ts";

/** A season that has the stages, groups and teams which these matches name. */
export interface PreparedSeason {
  readonly id: string;
  placingOf(matchPlan: MatchPlan, matchId: string): Placing;
  signNewcomers(): Promise<void>;
}

/** Rows may come in any order, but stages and transfers follow the calendar. */
export function matchesByDay(matchPlans: readonly MatchPlan[]): SpreadsheetMatch[] {
  return matchPlans
    .flatMap(({ match }) => match ?? [])
    .sort((one, other) => (one.playedOn ?? "").localeCompare(other.playedOn ?? ""));
}

/** Each player's first team, and each later one from the day of its first match. */
export function signingsOf(
  byDay: readonly SpreadsheetMatch[],
  teams: ReadonlyMap<string, string>,
  idOf: PlayerIds,
): NewSigning[] {
  const latest = new Map<string, string>();
  const signings: NewSigning[] = [];
  for (const { seats, playedOn } of byDay) {
    for (const { player, team } of seats) {
      const [playerId, teamId] = [idOf(player), teams.get(team ?? "")];
      if (!playerId || !teamId || latest.get(playerId) === teamId) continue;
      signings.push({ playerId, teamId, since: latest.has(playerId) ? playedOn : null });
      latest.set(playerId, teamId);
    }
  }
  return signings;
}

/** Safe to do again. */
export async function prepareSeason(
  db: Db,
  clubId: string,
  target: TargetSeason,
  matchPlans: readonly MatchPlan[],
  idOf: PlayerIds,
): Promise<PreparedSeason> {
  const { id, firstStageId } = await findOrCreateSeason(db, clubId, {
    ...target,
    scheme: plainScheme,
  });
  const matches = matchesByDay(matchPlans);
  const stageNames = matches.map(({ stage }) => stage);
  await nameFirstStage(db, id, stageNames);
  const named = stageNames.filter((name) => name !== null);
  const stages = await findOrCreateStages(db, id, named);
  const stageOf = ({ match, existing }: MatchPlan): string => {
    return stages.get(match?.stage ?? "") ?? existing?.placing?.stageId ?? firstStageId;
  };

  const groups = new Map<string, Map<string, string>>();
  for (const stageId of new Set(matchPlans.map(stageOf))) {
    const names = matchPlans.flatMap(
      (each) => (stageOf(each) === stageId && each.match?.group) || [],
    );
    groups.set(stageId, await findOrCreateGroups(db, id, stageId, names));
  }
  const teamNames = matches.flatMap(({ seats }) => seats.flatMap(({ team }) => team ?? []));
  const teams = await findOrCreateTeams(db, id, teamNames);
  const sign = (): Promise<void> => signNewcomers(db, id, signingsOf(matches, teams, idOf));
  await sign();

  function placingOf(matchPlan: MatchPlan, matchId: string): Placing {
    const { match, existing, additions } = matchPlan;
    const stageId = stageOf(matchPlan);
    const keptGroup = existing?.placing?.stageId === stageId ? existing.placing.groupId : null;
    return {
      matchId,
      stageId,
      groupId: groups.get(stageId)?.get(match?.group ?? "") ?? keptGroup,
      label: match?.label,
      confirmed: true,
      seats: additions.map(({ seat, team, given, awards, note }) => {
        return { seat, teamId: teams.get(team ?? ""), given, awards, note };
      }),
    };
  }
  return { id, placingOf, signNewcomers: sign };
}
