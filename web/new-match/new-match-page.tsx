"use client";

import { Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { mayJudge, useClub } from "../api/use-club.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { NewMatchForm } from "./new-match-form.tsx";

export function NewMatchPage(): ReactNode {
  const t = useTranslations("newMatch");
  return (
    <Await reply={useClub()}>
      {(club) =>
        mayJudge(club) ? (
          <NewMatchForm club={club.slug} />
        ) : (
          <EmptyState icon={Gavel} title={t("judgesOnly")} hint={t("judgesOnlyHint")} />
        )
      }
    </Await>
  );
}
