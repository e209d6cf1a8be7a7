"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../../shared/address/query.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Page } from "../../../shared/ui/page.tsx";
import { PaperLink } from "../../judge/paper/paper-link.tsx";
import { useSeasonReply } from "../seasons/season.ts";
import { seasonName } from "../words.ts";
import { ScheduleView } from "./schedule/schedule-view.tsx";
import { YourTables } from "./your-tables.tsx";

export function DayList(): ReactNode {
  const t = useTranslations("matchDay");
  const { season } = useQuery(["season"]);
  const shown = useSeasonReply(season).data;
  const about = useClub().data;
  const organises = about !== undefined && mayJudge(about);
  return (
    <Page
      title={t("title")}
      subtitle={shown && seasonName(shown)}
      actions={organises && <PaperLink />}
    >
      <YourTables />
      <ScheduleView season={season} mayPlan={organises} />
    </Page>
  );
}
