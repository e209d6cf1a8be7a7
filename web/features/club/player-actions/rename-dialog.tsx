import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { NameInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Checkbox } from "../../../shared/ui/field.tsx";
import type { DialogProps } from "./aliases.tsx";

export function RenameDialog({ path, player, onClose }: DialogProps): ReactNode {
  const t = useTranslations("share.player");
  const words = useTranslations("people.aliases");
  const [oldName] = useState(player.name);
  const own = `${path}/players/${player.id}`;

  async function rename(typed: FieldReader): Promise<void> {
    await api(own, { method: "PATCH", body: { name: typed("name") } });
    await refresh();
    if (typed("keep")) {
      await api(`${own}/aliases`, { method: "POST", body: { name: oldName } });
      await refresh(own);
    }
    onClose();
  }

  return (
    <Dialog title={t("rename")} onClose={onClose}>
      <Form submit={t("save")} onSubmit={rename}>
        <NameInput name="name" label={t("name")} hint={t("nameHint")} defaultValue={oldName} />
        <Checkbox name="keep" label={words("keep")} defaultChecked />
      </Form>
    </Dialog>
  );
}
