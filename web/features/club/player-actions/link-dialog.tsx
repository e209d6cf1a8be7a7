import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { SecretLink } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";

interface Props {
  name: string;
  /** The link's route. */
  path: string;
  onClose: () => void;
}

export function LinkDialog({ name, path, onClose }: Props): ReactNode {
  const t = useTranslations("share.player");
  const status = useApi<{ active: boolean }>(path);
  const [made, setMade] = useState<SecretLink | undefined>();
  const [revoked, setRevoked] = useState(false);
  const change = useAction(async (method: "POST" | "DELETE") => {
    setMade(await api<SecretLink | undefined>(path, { method }));
    setRevoked(method === "DELETE");
    await status.mutate();
  });
  const active = status.data?.active;
  const disabled = change.busy || active === undefined;

  const actions = (
    <>
      {active && (
        <Button variant="danger" disabled={disabled} onClick={() => change.run("DELETE")}>
          {t("revoke")}
        </Button>
      )}
      {made ? (
        <Button onClick={onClose}>{t("done")}</Button>
      ) : (
        <Button variant="primary" disabled={disabled} onClick={() => change.run("POST")}>
          {t(active ? "replace" : "make")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t("title", { name })} onClose={onClose} actions={actions}>
      <p>{t("about", { name })}</p>
      {made ? <ShareLink path={made.path} /> : active && <Notice>{t("active")}</Notice>}
      {revoked && <Notice tone="success">{t("revoked")}</Notice>}
      <ErrorNotice error={change.error ?? status.error} />
    </Dialog>
  );
}
