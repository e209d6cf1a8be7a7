import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { EntryBody } from "../../../../../services/league/points/requests.ts";
import type { Standings } from "../../../../../services/league/standings/replies.ts";
import { ApiError } from "../../../../shared/api/error.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import type { FieldReader } from "../../../../shared/forms/form.tsx";
import { SelectField } from "../../../../shared/ui/field.tsx";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import { useSeason } from "../../seasons/season.ts";
import { useStageName } from "../../words.ts";
import { EntryForm, PointsInput, pointsIn } from "./entry-form.tsx";

/** Points taken or given outside any match. */
export function PenaltyForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons");
  const stageName = useStageName();
  const { season, path } = useSeason();
  const [sign, setSign] = useState<"penalty" | "bonus">("penalty");
  const played = useApi<Standings>(`${path}/standings`).data?.players ?? [];
  const known = [...played, ...season.signings.map(({ player }) => player)];
  const players = [...new Map(known.map((player) => [player.id, player])).values()];
  const lists = {
    teams: season.teams,
    players: players.sort((one, other) => one.name.localeCompare(other.name)),
  };

  function entryOf(typed: FieldReader): EntryBody {
    const whoId = typed("whoId");
    if (!whoId) throw new ApiError(400, "nobody-chosen", t("ledger.chooseFirst"));
    const on = season.teams.some(({ id }) => id === whoId) ? "team" : "player";
    const points = Math.abs(pointsIn(typed)) * (sign === "penalty" ? -1 : 1);
    return { kind: "penalty", on, whoId, points, stageId: typed("stageId") };
  }

  return (
    <EntryForm title={t("ledger.add")} entryOf={entryOf} onClose={onClose}>
      <Segmented
        label={t("entry.how")}
        options={(["penalty", "bonus"] as const).map((value) => ({
          value,
          label: t(`sources.${value}`),
        }))}
        value={sign}
        onChange={setSign}
      />
      <SelectField name="whoId" label={t("ledger.who")} hint={t("ledger.whoHint")}>
        <option value="">{t("ledger.choose")}</option>
        {(["teams", "players"] as const).map((unit) => (
          <optgroup key={unit} label={t(`standings.${unit}`)} hidden={lists[unit].length === 0}>
            {lists[unit].map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <div hidden={season.stages.length === 1}>
        <SelectField name="stageId" label={t("placing.stage")} defaultValue={season.currentStageId}>
          {season.stages.map((stage) => (
            <option key={stage.id} value={stage.id}>
              {stageName(stage)}
            </option>
          ))}
        </SelectField>
      </div>
      <PointsInput label={t("entry.points")} />
    </EntryForm>
  );
}
