"use client";

import { Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchDay } from "../../services/matches/days/replies.ts";
import { useAddress } from "../address/address.ts";
import { useQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { mayJudge, useClub } from "../api/use-club.ts";
import { useMe } from "../api/use-me.ts";
import { daysPath } from "../match-day/desk.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { AtTable } from "./at-table.tsx";
import { OnItsOwn } from "./on-its-own.tsx";

export function PaperPage(): ReactNode {
  const t = useTranslations("newMatch");
  const { club } = useAddress();
  const { day } = useQuery(["day"]);
  const reply = useApi<MatchDay>(day ? daysPath(club, day) : null);
  const form = day ? <Await reply={reply}>{(read) => <AtTable day={read} />}</Await> : <OnItsOwn />;
  const refusal = <EmptyState icon={Gavel} title={t("judgesOnly")} hint={t("judgesOnlyHint")} />;
  const page = <Await reply={useClub()}>{(about) => (mayJudge(about) ? form : refusal)}</Await>;
  // The fields start from the draft, which is found by the account.
  return <Await reply={useMe()}>{() => page}</Await>;
}
