import { Pencil, QrCode } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../services/clubs/club.ts";
import { api } from "../api/client.ts";
import { refresh } from "../api/use-api.ts";
import { mayJudge, useClub } from "../api/use-club.ts";
import { NameInput } from "../forms/fields.tsx";
import { Form, type Typed } from "../forms/form.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { LinkDialog } from "./link-dialog.tsx";

/** A judge's two buttons on a player's page: the player's own link, and their name. */
export function PlayerLink({ player }: { player: Player }): ReactNode {
  const t = useTranslations("share.player");
  const club = useClub().data;
  const [open, setOpen] = useState<"link" | "name" | null>(null);
  if (!club || !mayJudge(club)) return null;
  const path = `/api/clubs/${club.slug}/players/${player.id}`;
  const close = (): void => setOpen(null);

  async function rename(typed: Typed): Promise<void> {
    await api(path, { method: "PATCH", body: { name: typed("name") } });
    await refresh();
    close();
  }

  return (
    <>
      <Button icon={QrCode} onClick={() => setOpen("link")}>
        {t("link")}
      </Button>
      <Button icon={Pencil} onClick={() => setOpen("name")}>
        {t("rename")}
      </Button>
      {open === "link" && <LinkDialog name={player.name} path={`${path}/link`} onClose={close} />}
      {open === "name" && (
        <Dialog title={t("rename")} onClose={close}>
          <Form submit={t("save")} onSubmit={rename}>
            <NameInput
              name="name"
              label={t("name")}
              hint={t("nameHint")}
              defaultValue={player.name}
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
