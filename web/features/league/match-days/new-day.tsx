import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NewDay as Wanted } from "../../../../services/league/match-days/requests.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { daysPath } from "./day.ts";
import { useDayFields } from "./use-day-fields.tsx";

export function NewDay({ club, onClose }: { club: string; onClose: () => void }): ReactNode {
  const t = useTranslations("matchDay.new");
  const router = useRouter();
  const { details, fields } = useDayFields();
  const idOf = useFormId();
  const make = useAction(async () => {
    if (!details) return;
    const body: Wanted = { ...details, id: idOf(details) };
    await api(daysPath(club), { method: "POST", body });
    router.push(`/c/${club}/days/${body.id}`);
  });
  const button = (
    <Button variant="primary" busy={make.busy} disabled={!details} onClick={() => make.run()}>
      {t("verb")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={button}>
      {fields}
      <ErrorNotice error={make.error} />
    </Dialog>
  );
}
