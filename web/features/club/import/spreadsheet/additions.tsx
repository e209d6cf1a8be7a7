import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../../services/engine/text.ts";
import type { SpreadsheetReport } from "../../../../../services/exchange/spreadsheets/replies.ts";
import { inPlace } from "../../../../shared/forms/form.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { TextField } from "../../../../shared/ui/field.tsx";
import { Tag } from "../../../../shared/ui/tag.tsx";
import styles from "./spreadsheet.module.css";

interface NamesProps {
  title: string;
  hint?: string;
  names: readonly string[];
  open?: boolean;
}

/** In the order of their sound, so that two spellings of one name stand together. */
const alphabet = new Intl.Collator("zh", { numeric: true });

function Names({ title, hint, names, open }: NamesProps): ReactNode {
  if (names.length === 0) return null;
  return (
    <details className={styles.fold} open={open}>
      <summary>{title}</summary>
      {hint && <p className={styles.soft}>{hint}</p>}
      <ul className={styles.names}>
        {names.toSorted(alphabet.compare).map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </details>
  );
}

/** What the table brings besides its matches. */
export function Additions({
  report,
  previewing,
}: {
  report: SpreadsheetReport;
  previewing: boolean;
}): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const { seasons, newPlayers, knownPlayers, unknownRoles, ignoredHeads } = report;
  const teams = [...new Set(seasons.flatMap(({ newTeams }) => newTeams))];
  const players = [
    t("newPlayers", { count: newPlayers.length }),
    knownPlayers > 0 && t("knownPlayers", { count: knownPlayers }),
  ];
  return (
    <div>
      {seasons.map(({ competition, name, isNew, matches }) => (
        <p key={`${competition} ${name}`} className={styles.season}>
          <span className={styles.soft}>{t("season")}</span>
          <b>{[competition, name].filter(Boolean).join(" ")}</b>
          {isNew && <Tag tone="info">{t("newSeason")}</Tag>}
          <span className={styles.soft}>{t("seasonMatches", { count: matches })}</span>
        </p>
      ))}
      <Names
        title={dotted(...players)}
        hint={previewing ? t("newPlayersHint") : undefined}
        names={newPlayers}
        open={previewing}
      />
      <Names title={t("newTeams", { count: teams.length })} names={teams} />
      <Names
        title={t("unknownRoles", { count: unknownRoles.length })}
        hint={t("unknownRolesHint")}
        names={unknownRoles}
      />
      <Names
        title={t("ignoredHeads", { count: ignoredHeads.length })}
        names={ignoredHeads}
        open={previewing}
      />
    </div>
  );
}

interface ChoiceProps {
  report: SpreadsheetReport;
  onChoose: (season: string) => void;
}

export function SeasonChoice({ report, onChoose }: ChoiceProps): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const planned = report.seasons[0]?.name ?? "";
  const [typed, setTyped] = useState(planned);
  const name = typed.trim();
  return (
    <form className={styles.choice} onSubmit={inPlace(() => onChoose(name))}>
      <TextField
        label={t("seasonName")}
        hint={t("seasonHint")}
        maxLength={textLimits.name}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {name !== "" && name !== planned && <Button type="submit">{t("seasonApply")}</Button>}
    </form>
  );
}
