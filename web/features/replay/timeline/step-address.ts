import type { Viewer } from "../../../../services/engine/contract.ts";
import { withQuery } from "../../../shared/address/query.ts";

interface Opening {
  readonly viewer?: Viewer;
  /** The id of one of the coach's panels. */
  readonly panel?: string;
}

/** Opens a replay at a step by its id, which outlives corrections as a step's number does not. */
export function stepAddress(
  club: string,
  match: string,
  step: string,
  { viewer, panel }: Opening = {},
): string {
  const query = { at: step, as: viewer === "judge" ? null : viewer, panel };
  return withQuery(`/c/${club}/matches/${match}`, query);
}
