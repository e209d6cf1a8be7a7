import { Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { mayJudge, useClub } from "../../shared/api/use-club.ts";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Await } from "../../shared/ui/failure.tsx";

export function JudgesOnly({ children }: { children: (club: string) => ReactNode }): ReactNode {
  const t = useTranslations("newMatch");
  const refusal = <EmptyState icon={Gavel} title={t("judgesOnly")} hint={t("judgesOnlyHint")} />;
  return (
    <Await reply={useClub()}>{(club) => (mayJudge(club) ? children(club.slug) : refusal)}</Await>
  );
}
