import { Gavel, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { LedgerPage } from "../../../../../services/league/points/replies.ts";
import type { EntryBody } from "../../../../../services/league/points/requests.ts";
import type { Standings } from "../../../../../services/league/standings/replies.ts";
import { useQuery, withQuery } from "../../../../shared/address/query.ts";
import { ApiError } from "../../../../shared/api/error.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import type { FieldReader } from "../../../../shared/forms/form.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { EmptyState } from "../../../../shared/ui/empty-state.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Options, SelectField } from "../../../../shared/ui/field.tsx";
import { Pager } from "../../../../shared/ui/pager.tsx";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import { OutsideFouls } from "../../regulations/outside-fouls.tsx";
import { useSeason } from "../../seasons/season.ts";
import styles from "../../seasons/seasons.module.css";
import { useStageName } from "../../words.ts";
import { EntryForm, PointsInput, pointsIn } from "./entry-form.tsx";
import { EntryList } from "./entry-list.tsx";

/** Points taken or given outside any match. */
function PenaltyForm({ onClose }: { onClose: () => void }): ReactNode {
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
        {(["teams", "players"] as const).map((kind) => (
          <optgroup key={kind} label={t(`standings.${kind}`)} hidden={lists[kind].length === 0}>
            <Options of={lists[kind]} />
          </optgroup>
        ))}
      </SelectField>
      <div hidden={season.stages.length === 1}>
        <SelectField name="stageId" label={t("placing.stage")} defaultValue={season.currentStageId}>
          <Options of={season.stages.map((each) => ({ id: each.id, name: stageName(each) }))} />
        </SelectField>
      </div>
      {sign === "penalty" && <OutsideFouls />}
      <PointsInput label={t("entry.points")} />
    </EntryForm>
  );
}

export function LedgerTab(): ReactNode {
  const t = useTranslations("seasons.ledger");
  const { path, mayRun } = useSeason();
  const reply = useApi<LedgerPage>(withQuery(`${path}/entries`, useQuery(["page"])));
  const [adding, setAdding] = useState(false);
  return (
    <>
      <div className={styles.bar}>
        <p className={styles.hint}>{t("hint")}</p>
        {mayRun && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t("add")}
          </Button>
        )}
      </div>
      <Await reply={reply}>
        {(list) => (
          <>
            {list.total === 0 && <EmptyState icon={Gavel} title={t("none")} hint={t("noneHint")} />}
            <EntryList entries={list.entries} />
            <Pager list={list} />
          </>
        )}
      </Await>
      {adding && <PenaltyForm onClose={() => setAdding(false)} />}
    </>
  );
}
