import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import type { DialogProps } from "./aliases.tsx";

export function EraseDialog({ path, player, onClose }: DialogProps): ReactNode {
  const t = useTranslations("people.erase");
  const ui = useTranslations("ui");
  const [name, setName] = useState("");
  const erase = useAction(async () => {
    await api(`${path}/players/${player.id}/erasure`, { method: "POST", body: { name } });
    await refresh(path);
    onClose();
  });
  const actions = (
    <>
      <Button onClick={onClose}>{ui("cancel")}</Button>
      <Button
        variant="danger"
        disabled={!name.trim()}
        busy={erase.busy}
        onClick={() => erase.run()}
      >
        {t("confirm")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={actions}>
      <p>{t("what")}</p>
      <Notice tone="warning">{t(player.claimed ? "withAccount" : "forGood")}</Notice>
      <TextField
        label={t("type", { name: player.name })}
        autoComplete="off"
        maxLength={textLimits.name}
        error={erase.error?.message}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </Dialog>
  );
}
