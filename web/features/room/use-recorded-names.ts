import { seatNames } from "../judge/seating/lineup.ts";
import { useRecordedMatch } from "./use-recorded-match.ts";

/** Who sat where in the match that has ended, since people change seats for the next. */
export function useRecordedNames(): ReturnType<typeof seatNames> | undefined {
  const { data } = useRecordedMatch();
  return data && seatNames(data.players, data.names);
}
