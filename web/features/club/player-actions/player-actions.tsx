import { Ellipsis, Eraser, Merge, Pencil, QrCode, Tags } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { PlayerProfile } from "../../../../services/clubs/players/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { NameInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Checkbox } from "../../../shared/ui/field.tsx";
import { AliasDialog, type DialogProps } from "./aliases.tsx";
import { EraseDialog } from "./erase-dialog.tsx";
import { LinkDialog } from "./link-dialog.tsx";
import { MergeDialog } from "./merge-dialog.tsx";

const menu = [
  { id: "aliases", icon: Tags, forOwners: false },
  { id: "merge", icon: Merge, forOwners: true },
  { id: "erase", icon: Eraser, forOwners: true },
] as const;

type Open = "link" | "name" | "menu" | (typeof menu)[number]["id"];

/** A judge's buttons on a player's page: the player's own link, their names, and an owner's more. */
export function PlayerActions({ player }: { player: PlayerProfile }): ReactNode {
  const t = useTranslations("share.player");
  const words = useTranslations("people");
  const club = useClub().data;
  const [open, setOpen] = useState<Open | null>(null);
  if (!club || !mayJudge(club) || player.erased) return null;
  const path = `/api/clubs/${club.slug}`;
  const onClose = (): void => setOpen(null);
  const props = { path, player, onClose };
  const offered = menu.filter(({ forOwners }) => !forOwners || club.role === "owner");
  return (
    <>
      <Button icon={QrCode} onClick={() => setOpen("link")}>
        {t("link")}
      </Button>
      <IconButton
        variant="plain"
        icon={Pencil}
        label={t("rename")}
        onClick={() => setOpen("name")}
      />
      <IconButton
        variant="plain"
        icon={Ellipsis}
        label={words("manage")}
        onClick={() => setOpen(offered.length > 1 ? "menu" : "aliases")}
      />
      {open === "menu" && (
        <Dialog title={player.name} onClose={onClose}>
          {offered.map(({ id, icon }) => (
            <Button key={id} icon={icon} wide onClick={() => setOpen(id)}>
              {words(`${id}.title`)}
            </Button>
          ))}
        </Dialog>
      )}
      {open === "link" && (
        <LinkDialog
          name={player.name}
          path={`${path}/players/${player.id}/link`}
          onClose={onClose}
        />
      )}
      {open === "name" && <RenameDialog {...props} />}
      {open === "aliases" && <AliasDialog {...props} />}
      {open === "merge" && <MergeDialog {...props} />}
      {open === "erase" && <EraseDialog {...props} />}
    </>
  );
}

function RenameDialog({ path, player, onClose }: DialogProps): ReactNode {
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
