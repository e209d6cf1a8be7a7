import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards, columns } from "../../../../services/league/points/constants.ts";
import { SelectField, TextField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import type { Lineup } from "../seating/lineup.ts";
import styles from "./paper.module.css";
import { amountIn, type Scores, totalAt } from "./scores.ts";

interface Props {
  lineup: Lineup;
  value: Scores;
  onChange: (value: Scores) => void;
}

function seatsIn(lineup: Lineup): { seat: number; name: string }[] {
  return lineup.map((player, index) => ({ seat: index + 1, name: player?.name ?? "" }));
}

function PointsGrid({ lineup, value, onChange }: Props): ReactNode {
  const t = useTranslations("paper");
  return (
    <table className={styles.grid}>
      <thead>
        <tr>
          <th scope="col">{t("seat")}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(`columns.${column}`)}
            </th>
          ))}
          <th scope="col">{t("total")}</th>
        </tr>
      </thead>
      <tbody>
        {seatsIn(lineup).map(({ seat, name }) => (
          <tr key={seat}>
            <th scope="row">
              {seat} <small>{name}</small>
            </th>
            {columns.map((column) => {
              const cell = `${seat} ${column}` as const;
              const type = (text: string): void =>
                onChange({ ...value, cells: { ...value.cells, [cell]: text } });
              // No `inputMode`: a phone's number pad has no minus.
              return (
                <td key={column}>
                  <TextField
                    label={t("cell", { seat, column: t(`columns.${column}`) })}
                    hideLabel
                    autoComplete="off"
                    maxLength={9}
                    aria-invalid={Number.isNaN(amountIn(value.cells[cell]))}
                    value={value.cells[cell] ?? ""}
                    onChange={(event) => type(event.target.value)}
                  />
                </td>
              );
            })}
            <td>{String(totalAt(value, seat)).replace("NaN", "?")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScoreFields(props: Props): ReactNode {
  const t = useTranslations("paper");
  const { lineup, value, onChange } = props;
  const way = value.written ? "written" : "scheme";
  return (
    <>
      <div className={styles.awards}>
        {awards.map((award) => (
          <SelectField
            key={award}
            label={t(`awards.${award}`)}
            value={value.awards[award] ?? 0}
            onChange={({ target }) =>
              onChange({ ...value, awards: { ...value.awards, [award]: Number(target.value) } })
            }
          >
            <option value={0}>{t("nobody")}</option>
            {seatsIn(lineup).map(({ seat, name }) => (
              <option key={seat} value={seat}>
                {seat} {name}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <Segmented
        label={t("points")}
        options={(["scheme", "written"] as const).map((id) => ({
          value: id,
          label: t(`ways.${id}`),
        }))}
        value={way}
        onChange={(chosen) => onChange({ ...value, written: chosen === "written" })}
      />
      <p className={styles.soft}>{t(`about.${way}`)}</p>
      {value.written && <PointsGrid {...props} />}
    </>
  );
}
