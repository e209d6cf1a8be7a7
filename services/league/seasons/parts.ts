import { noSuchGroup, noSuchStage, noSuchTeam } from "../refusals.ts";
import type { NamedRef, Season, Stage, Team } from "./replies.ts";

// An id from a request is trusted only once it has been found in its season.

function among<Part extends { id: string }>(
  parts: readonly Part[],
  id: string,
  missing: () => Error,
): Part {
  const part = parts.find((each) => each.id === id);
  if (!part) throw missing();
  return part;
}

export function stageIn({ stages }: Season, id: string): Stage {
  return among(stages, id, noSuchStage);
}

export function groupIn({ groups }: Stage, id: string): NamedRef {
  return among(groups, id, noSuchGroup);
}

export function teamIn({ teams }: Season, id: string): Team {
  return among(teams, id, noSuchTeam);
}
