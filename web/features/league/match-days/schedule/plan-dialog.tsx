import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedDay } from "../../../../../services/league/match-days/replies.ts";
import type { NewDay } from "../../../../../services/league/match-days/requests.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { api } from "../../../../shared/api/client.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { refresh } from "../../../../shared/api/use-api.ts";
import { useFormId } from "../../../../shared/api/use-form-id.ts";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { SelectField } from "../../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { dateOfPlay } from "../../../judge/new-match/draft.ts";
import { useSeasonReply } from "../../seasons/season.ts";
import { daysPath } from "../day.ts";
import { useDayFields } from "../use-day-fields.tsx";
import { DetailsFields, detailsOf, draftOf } from "./details-fields.tsx";
import { schedulePath } from "./use-schedule.ts";
import { addDays, useWhen } from "./use-when.ts";

const weekCounts = Array.from({ length: 16 }, (_, index) => index + 1);
const form = "match-day";

interface Props {
  /** The last day so far, whose time and place are offered again. */
  model: ListedDay | undefined;
  onClose: () => void;
}

/** Plans one day, or the same day for some weeks. */
export function PlanDialog({ model, onClose }: Props): ReactNode {
  const t = useTranslations("matchDay.new");
  const router = useRouter();
  const whenOf = useWhen();
  const { club } = useAddress();
  const { details: outing, fields } = useDayFields(`${form}/outing`);
  const blank = { ...draftOf({ hours: model?.hours, place: model?.place }), weeks: 1 };
  const [draft, setDraft, forget] = useDraft(form, blank, "tab");
  const teams = useSeasonReply(outing?.fixture?.seasonId).data?.teams ?? [];
  const idOf = useFormId();
  const dates = outing
    ? weekCounts.slice(0, draft.weeks).map((n) => addDays(outing.playedOn, 7 * (n - 1)))
    : [];
  const isNow = draft.weeks === 1 && (!outing || outing.playedOn <= dateOfPlay());

  const make = useAction(async () => {
    if (!outing) return;
    const wanted = { ...outing, ...detailsOf(draft, teams) };
    // Each week's id follows from the form's, so that trying again makes no day twice.
    const stem = idOf({ ...wanted, dates }).slice(0, -1);
    const days = dates.map((playedOn, week): NewDay => {
      return { ...wanted, playedOn, id: stem + week.toString(16) };
    });
    for (const body of days) await api(daysPath(club), { method: "POST", body });
    forget();
    await refresh(schedulePath(club));
    if (isNow) router.push(`/c/${club}/days/${days[0]?.id}`);
    else onClose();
  });
  const button = (
    <Button variant="primary" busy={make.busy} disabled={!outing} onClick={() => make.run()}>
      {isNow ? t("verb") : t("plan", { count: draft.weeks })}
    </Button>
  );
  const last = dates[1] && dates.at(-1);
  const until = last && whenOf({ playedOn: last, hours: null, startsAt: null }).date;
  return (
    <Dialog title={t("title")} onClose={onClose} actions={button}>
      {fields}
      <SelectField
        label={t("repeat")}
        hint={until && t("until", { date: until })}
        value={draft.weeks}
        onChange={(event) => setDraft({ ...draft, weeks: Number(event.target.value) })}
      >
        {weekCounts.map((count) => (
          <option key={count} value={count}>
            {t("weeks", { count })}
          </option>
        ))}
      </SelectField>
      <DetailsFields
        value={draft}
        teams={teams}
        onChange={(next) => setDraft({ ...draft, ...next })}
      />
      <ErrorNotice error={make.error} />
    </Dialog>
  );
}
