import { useEffect } from "react";
import type { Appraisal } from "../../../../../services/engine/awards/appraisal.ts";
import type { Result } from "../../../../../services/engine/contract.ts";
import type { AwardSheet } from "../../../../../services/league/awards/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import type { ApiError } from "../../../../shared/api/error.ts";
import { useSheet } from "../../../league/awards/use-sheet.ts";
import { useJudge } from "../judge.ts";
import { localSheet } from "./local-sheet.ts";

interface EndSheet {
  readonly sheet: AwardSheet;
  /** Whether it is the server's, of the match as the console has it. */
  readonly current: boolean;
  readonly error: ApiError | undefined;
}

export function useEndSheet(result: Result, appraisal: Appraisal | undefined): EndSheet {
  const judge = useJudge();
  const { record, offline, sent: isSent } = judge;
  const { data, error, mutate } = useSheet(useAddress().match);
  // A foul or another player changes the sheet too, so any event has it read again.
  const sent = isSent && !offline ? record.length : null;
  useEffect(() => {
    if (sent !== null) void mutate();
  }, [sent, mutate]);

  const served = data?.sheet;
  if (served && isSent && served.basis.startsWith(`${record.promptId} `)) {
    return { sheet: served, current: true, error: undefined };
  }
  const sheet = { ...localSheet(judge, result, appraisal), decision: served?.decision ?? null };
  return { sheet, current: false, error: offline ? undefined : error };
}
