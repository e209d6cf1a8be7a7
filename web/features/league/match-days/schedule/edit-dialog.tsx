import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DayDetails } from "../../../../../services/league/match-days/requests.ts";
import { api } from "../../../../shared/api/client.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { refresh } from "../../../../shared/api/use-api.ts";
import { ConfirmButton } from "../../../../shared/forms/confirm.tsx";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { TextField } from "../../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { write } from "../../seasons/season.ts";
import { daysPath, useShownDay } from "../day.ts";
import { DetailsFields, detailsOf, draftOf } from "./details-fields.tsx";
import { schedulePath } from "./use-schedule.ts";

function DeleteDay(): ReactNode {
  const t = useTranslations("matchDay.delete");
  const router = useRouter();
  const { club, day } = useShownDay();

  async function remove(): Promise<void> {
    await api(daysPath(club, day.id), { method: "DELETE" });
    router.replace(`/c/${club}/days`);
    void refresh(schedulePath(club));
  }

  return (
    <ConfirmButton
      variant="quiet"
      icon={Trash2}
      title={t("title")}
      verb={t("verb")}
      onConfirm={remove}
    >
      {t("about")}
    </ConfirmButton>
  );
}

export function EditDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("matchDay");
  const { club, day } = useShownDay();
  const saved = { ...draftOf(day), playedOn: day.playedOn };
  const [draft, setDraft, forget] = useDraft(`match-day-${day.id}`, saved, "tab");
  const hasBegun = day.sittings.some(({ tables }) => tables.some(({ match }) => match));
  const save = useAction(async () => {
    const body: DayDetails = { ...detailsOf(draft, day.teams), playedOn: draft.playedOn };
    await write("PUT", daysPath(club, day.id), body);
    forget();
    onClose();
  });
  const actions = (
    <>
      {!hasBegun && <DeleteDay />}
      <Button
        variant="primary"
        busy={save.busy}
        disabled={!draft.playedOn}
        onClick={() => save.run()}
      >
        {t("details.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("details.edit")} onClose={onClose} actions={actions}>
      <TextField
        type="date"
        label={t("outing.date")}
        hint={hasBegun && t("details.dateFixed")}
        disabled={hasBegun}
        value={draft.playedOn}
        onChange={(event) => setDraft({ ...draft, playedOn: event.target.value })}
      />
      <DetailsFields
        value={draft}
        teams={day.teams}
        onChange={(next) => setDraft({ ...draft, ...next })}
      />
      <ErrorNotice error={save.error} />
    </Dialog>
  );
}
