import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { PlayerProfile } from "../../../../services/clubs/players/replies.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { inPlace } from "../../../shared/forms/form.tsx";
import forms from "../../../shared/forms/forms.module.css";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Row, Rows } from "../settings/row.tsx";

export interface DialogProps {
  /** The club's, in the API. */
  path: string;
  player: PlayerProfile;
  onClose: () => void;
}

export function AliasDialog({ path, player, onClose }: DialogProps): ReactNode {
  const t = useTranslations("people.aliases");
  const aliases = `${path}/players/${player.id}/aliases`;
  const remove = useAction(async (id: string) => {
    await api(`${aliases}/${id}`, { method: "DELETE" });
    await refresh(path);
  });

  // The field is emptied at once and stays open, since the next alias may be typed before a reply.
  const [typed, setTyped] = useState("");
  const add = useAction(async (name: string) => {
    setTyped("");
    await api(aliases, { method: "POST", body: { name } }).catch((error: unknown) => {
      setTyped((next) => next || name);
      throw error;
    });
    await refresh(path);
  });

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Rows>
        {player.aliases.map(({ id, name }) => (
          <Row key={id} title={name}>
            <IconButton icon={X} label={t("remove", { name })} onClick={() => remove.run(id)} />
          </Row>
        ))}
      </Rows>
      <ErrorNotice error={remove.error} />
      <form className={forms.form} onSubmit={inPlace(() => add.run(typed))}>
        <TextField
          label={t("name")}
          hint={t("hint", { name: player.name })}
          error={add.error?.message}
          autoComplete="off"
          maxLength={textLimits.name}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" variant="primary" disabled={typed.trim() === ""}>
          {t("add")}
        </Button>
      </form>
    </Dialog>
  );
}
