import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PublishedStandings } from "../../../../services/league/standings/published/replies.ts";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { useStageName } from "../words.ts";
import styles from "./standings.module.css";
import { useShownKind } from "./view.ts";

interface Props {
  standings: Standings;
  stages: PublishedStandings["stages"];
}

/** Players or teams, and which stage and group. */
export function Choices({ standings, stages }: Props): ReactNode {
  const t = useTranslations("seasons.standings");
  const stageName = useStageName();
  const kind = useShownKind(standings);
  const { stage, group } = useQuery(["stage", "group"]);
  const parts = stages.flatMap((each) => {
    return [null, ...each.groups].map((part) => ({
      id: `${each.id} ${part?.id ?? ""}`,
      name: dotted(stageName(each), part?.name),
    }));
  });

  function choose(value: string): void {
    const [stage, group] = value.split(" ");
    setQuery({ stage, group }, "push");
  }

  return (
    <div className={styles.choices}>
      {standings.teams.length > 0 && (
        <Segmented
          label={t("of")}
          options={(["players", "teams"] as const).map((value) => ({ value, label: t(value) }))}
          value={kind}
          onChange={(of) => setQuery({ of: of === "players" ? null : of }, "push")}
        />
      )}
      {(parts.length > 1 || stage) && (
        <SelectField
          label={t("part")}
          hideLabel
          value={`${stage} ${group}`}
          onChange={(event) => choose(event.target.value)}
        >
          <option value=" ">{t("whole")}</option>
          <Options of={parts} />
        </SelectField>
      )}
    </div>
  );
}
