"use client";

import type { ReactNode } from "react";
import type { MatchDay } from "../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { daysPath } from "../../league/match-days/day.ts";
import { JudgesOnly } from "../judges-only.tsx";
import { DayTablePaper } from "./day-table-paper.tsx";
import { StandalonePaper } from "./standalone-paper.tsx";

export function PaperPage(): ReactNode {
  const { club } = useAddress();
  const { day } = useQuery(["day"]);
  const reply = useApi<MatchDay>(day ? daysPath(club, day) : null);
  const form = day ? (
    <Await reply={reply}>{(read) => <DayTablePaper day={read} />}</Await>
  ) : (
    <StandalonePaper />
  );

  // The fields start from the draft, which is found by the account.
  return <Await reply={useMe()}>{() => <JudgesOnly>{() => form}</JudgesOnly>}</Await>;
}
