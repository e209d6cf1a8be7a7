import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { tableName } from "../../../services/engine/figure-words.ts";
import { setQuery, useQuery } from "../../shared/address/query.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { Button } from "../../shared/ui/button.tsx";
import { SelectField } from "../../shared/ui/field.tsx";
import { Card } from "../../shared/ui/page.tsx";
import { Segmented } from "../../shared/ui/segmented.tsx";
import { nameOf } from "./figure.ts";
import { useGameFigures } from "./game.ts";
import { RateBars } from "./rate-bars.tsx";
import styles from "./statistics.module.css";
import type { ChartView } from "./views.ts";

/** More than these would not fit side by side on a phone. */
const mostSegments = 4;

interface ChooserProps {
  label: string;
  options: readonly { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

function Chooser(props: ChooserProps): ReactNode {
  const { label, options, value, onChange } = props;
  if (options.length <= mostSegments) return <Segmented {...props} />;
  return (
    <SelectField
      label={label}
      hideLabel
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

interface Props {
  table: string;
  /** Names the chosen view in the address, if the table's name does not. */
  parameter?: string;
  /** The view to open on, if not the first. */
  usual?: string;
  title?: string;
  views: readonly ChartView[];
  /** What each bar is. */
  by?: "row" | "measure";
  /** Bars beyond these are folded away. */
  most?: number;
}

/** A card with nothing to count is left out. */
export function ChartCard(props: Props): ReactNode {
  const { table, parameter = table, usual, title, views, by = "row", most = 8 } = props;
  const game = useGameFigures();
  const t = useTranslations("statistics");
  const say = useWording();
  const chosen = useQuery([parameter])[parameter] || usual;
  const [unfolded, setUnfolded] = useState(false);
  const counted = views.flatMap((view) => {
    const rates = view.rates.filter((rate) => rate.of > 0);
    if (!rates[0]) return [];
    const label = view.label ?? nameOf(game, rates[0], by === "row" ? "measure" : "row");
    return { ...view, rates, label: say(label) };
  });
  const view = counted.find(({ id }) => id === chosen) ?? counted[0];
  if (!view) return null;
  const name = title ?? say(tableName(game.words, table));
  const folded = !unfolded && view.rates.length > most + 1;
  return (
    <Card title={name} className={styles.card}>
      {(views.length > 1 || views[0]?.label || usual) && (
        <Chooser
          label={name}
          options={counted.map(({ id, label }) => ({ value: id, label }))}
          value={view.id}
          onChange={(id) => setQuery({ [parameter]: id })}
        />
      )}
      <p className={styles.hint}>{view.hint}</p>
      <RateBars
        rates={folded ? view.rates.slice(0, most) : view.rates}
        by={by}
        names={view.names}
      />
      {folded && (
        <Button variant="quiet" onClick={() => setUnfolded(true)}>
          {t("unfold", { rows: view.rates.length })}
        </Button>
      )}
    </Card>
  );
}
