import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { useSeason, write } from "../seasons/season.ts";

export function PublishDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.publish");
  const path = `${useSeason().path}/link`;
  const reply = useApi<{ path: string | null }>(path);
  const isOut = Boolean(reply.data?.path);
  const turn = useAction(() => write(isOut ? "DELETE" : "POST", path));
  const action = reply.data && (
    <Button variant={isOut ? "danger" : "primary"} busy={turn.busy} onClick={() => turn.run()}>
      {t(isOut ? "revoke" : "make")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={action}>
      <Await reply={reply}>
        {(link) =>
          link.path ? <ShareLink path={link.path} note={t("hint")} /> : <p>{t("hint")}</p>
        }
      </Await>
      <ErrorNotice error={turn.error} />
    </Dialog>
  );
}
