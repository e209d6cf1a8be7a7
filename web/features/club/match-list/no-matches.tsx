import { CirclePlus, FileUp, FlaskConical, ScrollText, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubSummary } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { PaperLink } from "../../judge/paper/paper-link.tsx";

/** Opens the reader's own demo club, which is apart from every real one. */
function DemoButton(): ReactNode {
  const t = useTranslations("records");
  const router = useRouter();
  const { run, busy, error } = useAction(async () => {
    const club = await api<ClubSummary>("/api/demo-club", { method: "POST", timeout: 120_000 });
    await refresh();
    router.push(`/c/${club.slug}`);
  });
  return (
    <>
      <Button variant="quiet" icon={FlaskConical} busy={busy} onClick={() => run()}>
        {t(busy ? "demoBusy" : "demo")}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

/** A club's first page, before its first match. */
export function NoMatches(): ReactNode {
  const t = useTranslations("matches.none");
  const club = useClub().data;
  if (!club) return null;
  if (!mayJudge(club)) return <EmptyState icon={ScrollText} title={t("title")} hint={t("wait")} />;
  return (
    <EmptyState icon={ScrollText} title={t("title")} hint={t("hint")}>
      <ButtonLink variant="primary" icon={CirclePlus} href={`/c/${club.slug}/new`}>
        {t("new")}
      </ButtonLink>
      <ButtonLink icon={Trophy} href={`/c/${club.slug}/seasons`}>
        {t("league")}
      </ButtonLink>
      <ButtonLink icon={FileUp} href={`/c/${club.slug}/import`}>
        {t("import")}
      </ButtonLink>
      <PaperLink />
      <DemoButton />
    </EmptyState>
  );
}
