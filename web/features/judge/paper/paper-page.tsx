"use client";

import { Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchDay } from "../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { daysPath } from "../../league/match-days/day.ts";
import { DayTablePaper } from "./day-table-paper.tsx";
import { StandalonePaper } from "./standalone-paper.tsx";

export function PaperPage(): ReactNode {
  const t = useTranslations("newMatch");
  const { club } = useAddress();
  const { day } = useQuery(["day"]);
  const reply = useApi<MatchDay>(day ? daysPath(club, day) : null);
  const form = day ? (
    <Await reply={reply}>{(read) => <DayTablePaper day={read} />}</Await>
  ) : (
    <StandalonePaper />
  );
  const refusal = <EmptyState icon={Gavel} title={t("judgesOnly")} hint={t("judgesOnlyHint")} />;
  const page = <Await reply={useClub()}>{(about) => (mayJudge(about) ? form : refusal)}</Await>;
  // The fields start from the draft, which is found by the account.
  return <Await reply={useMe()}>{() => page}</Await>;
}
