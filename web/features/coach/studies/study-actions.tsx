import { Settings, Share2, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Sharing, Study } from "../../../../services/coach/lessons/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { AudienceField, sharingOf } from "../annotation/audience.tsx";
import { useStudies } from "./paths.ts";
import { draftOf, StudyDialog } from "./study-dialog.tsx";

interface DialogProps {
  study: Study;
  onClose: () => void;
}

/** The link is no key: it opens for the study's audience alone, which is chosen beside it. */
function ShareDialog({ study, onClose }: DialogProps): ReactNode {
  const t = useTranslations("lessons.study");
  const studies = useStudies();
  const isAuthor = useMe().data?.account?.id === study.author.id;
  const isPublicClub = useClub().data?.visibility === "public";
  const change = useAction((sharing: Sharing) => {
    const body = { ...draftOf(study), ...sharing };
    return studies.write(`/${study.id}`, { method: "PUT", body });
  });
  const reach = study.audience === "public" && !isPublicClub ? "club" : study.audience;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {isAuthor && (
        <AudienceField value={sharingOf(study)} onChange={change.run} withPublic={isPublicClub} />
      )}
      <ErrorNotice error={change.error} />
      <ShareLink path={studies.pageOf(study.id)} note={t(`opensFor.${reach}`)} />
    </Dialog>
  );
}

function DeleteDialog({ study, onClose }: DialogProps): ReactNode {
  const t = useTranslations("lessons.study");
  const router = useRouter();
  const studies = useStudies();

  async function remove(): Promise<void> {
    await api(`${studies.path}/${study.id}`, { method: "DELETE" });
    router.replace(studies.page);
  }

  return (
    <Confirm title={t("delete")} verb={t("delete")} onConfirm={remove} onClose={onClose}>
      {t("deleteWarning", { title: study.title })}
    </Confirm>
  );
}

export function StudyActions({ study }: { study: Study }): ReactNode {
  const t = useTranslations("lessons.study");
  const [open, setOpen] = useState<"share" | "settings" | "delete" | null>(null);
  const dialog = { study, onClose: () => setOpen(null) };
  return (
    <>
      <IconButton
        variant="plain"
        icon={Share2}
        label={t("share")}
        onClick={() => setOpen("share")}
      />
      {study.may.edit && (
        <IconButton icon={Settings} label={t("settings")} onClick={() => setOpen("settings")} />
      )}
      {study.may.delete && !study.may.edit && (
        <IconButton icon={Trash2} label={t("delete")} onClick={() => setOpen("delete")} />
      )}
      {open === "share" && <ShareDialog {...dialog} />}
      {open === "settings" && (
        <StudyDialog {...dialog}>
          {study.may.delete && (
            <Button variant="quiet" icon={Trash2} onClick={() => setOpen("delete")}>
              {t("delete")}
            </Button>
          )}
        </StudyDialog>
      )}
      {open === "delete" && <DeleteDialog {...dialog} />}
    </>
  );
}
