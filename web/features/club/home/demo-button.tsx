import { FlaskConical } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";

/** Opens the reader's own demo club, which is apart from every real one. */
export function DemoButton(): ReactNode {
  const t = useTranslations("records");
  const router = useRouter();
  const { run, busy, error } = useAction(async () => {
    const club = await api<ClubView>("/api/demo-club", { method: "POST", timeout: 120_000 });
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
