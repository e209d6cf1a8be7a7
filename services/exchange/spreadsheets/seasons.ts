import type { Db } from "../../../db/connection.ts";
import { plainScheme } from "../../league/points/scheme.ts";
import {
  findOrCreateGroups,
  findOrCreateSeason,
  findOrCreateStages,
  findOrCreateTeams,
  nameFirstStage,
} from "../../league/seasons/by-name.ts";
import type { Placing } from "../../league/seasons/placing.ts";
import { type NewSigning, signNewcomers } from "../../league/teams/signings.ts";
import type { Destination } from "./destinations.ts";
import type { Intent } from "./intent.ts";
import type { TableMatch } from "./match.ts";
import type { PlayerIds } from "./pairing.ts";

/** A season that has the stages, groups and teams which these matches name. */
export interface ReadySeason {
  readonly id: string;
  placingOf(intent: Intent, matchId: string): Placing;
  signNewcomers(): Promise<void>;
}

/** Rows may come in any order, but stages and transfers follow the calendar. */
export function matchesByDay(intents: readonly Intent[]): TableMatch[] {
  return intents
    .flatMap(({ match }) => match ?? [])
    .sort((one, other) => (one.playedOn ?? "").localeCompare(other.playedOn ?? ""));
}

/** Each player's first team, and each later one from the day of its first match. */
export function signingsOf(
  byDay: readonly TableMatch[],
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
export async function readySeason(
  db: Db,
  clubId: string,
  destination: Destination,
  intents: readonly Intent[],
  idOf: PlayerIds,
): Promise<ReadySeason> {
  const { id, firstStageId } = await findOrCreateSeason(db, clubId, {
    ...destination,
    scheme: plainScheme,
  });
  const matches = matchesByDay(intents);
  const stageNames = matches.map(({ stage }) => stage);
  await nameFirstStage(db, id, stageNames);
  const stages = await findOrCreateStages(
    db,
    id,
    stageNames.filter((name) => name !== null),
  );
  const stageOf = ({ match, held }: Intent): string => {
    return stages.get(match?.stage ?? "") ?? held?.placing?.stageId ?? firstStageId;
  };

  const groups = new Map<string, Map<string, string>>();
  for (const stageId of new Set(intents.map(stageOf))) {
    const names = intents.flatMap((each) => (stageOf(each) === stageId && each.match?.group) || []);
    groups.set(stageId, await findOrCreateGroups(db, id, stageId, names));
  }
  const teamNames = matches.flatMap(({ seats }) => seats.flatMap(({ team }) => team ?? []));
  const teams = await findOrCreateTeams(db, id, teamNames);
  const sign = (): Promise<void> => signNewcomers(db, id, signingsOf(matches, teams, idOf));
  await sign();

  function placingOf(intent: Intent, matchId: string): Placing {
    const { match, held, additions } = intent;
    const stageId = stageOf(intent);
    const keptGroup = held?.placing?.stageId === stageId ? held.placing.groupId : null;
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
