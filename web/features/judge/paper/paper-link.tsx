import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";

/** Leads a judge to the paper form, in the season of the address. */
export function PaperLink(): ReactNode {
  const t = useTranslations("matchDay");
  const club = useClub().data;
  const query = useQuery(["season"]);
  if (!club || !mayJudge(club)) return null;
  return (
    <ButtonLink icon={NotebookPen} href={withQuery(`/c/${club.slug}/paper`, query)}>
      {t("paper")}
    </ButtonLink>
  );
}
