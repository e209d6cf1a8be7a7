import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Profile } from "../../services/clubs/people/replies.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { refresh } from "../api/use-api.ts";
import { NameInput } from "../forms/fields.tsx";
import { Form, type Typed } from "../forms/form.tsx";
import { Row, Rows } from "../settings/row.tsx";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

export interface DialogProps {
  /** The club's, in the API. */
  path: string;
  player: Profile;
  onClose: () => void;
}

export function AliasDialog({ path, player, onClose }: DialogProps): ReactNode {
  const t = useTranslations("people.aliases");
  const aliases = `${path}/players/${player.id}/aliases`;
  const remove = useAction(async (id: string) => {
    await api(`${aliases}/${id}`, { method: "DELETE" });
    await refresh(path);
  });

  async function add(typed: Typed, form: HTMLFormElement): Promise<void> {
    await api(aliases, { method: "POST", body: { name: typed("name") } });
    await refresh(path);
    form.reset();
  }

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
      <Form submit={t("add")} onSubmit={add}>
        <NameInput name="name" label={t("name")} hint={t("hint", { name: player.name })} />
      </Form>
    </Dialog>
  );
}
