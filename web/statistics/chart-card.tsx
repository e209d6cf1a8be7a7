import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Rate } from "../../services/analytics/replies.ts";
import { type TableName, tableNames } from "../../services/games/werewolf/words/figures.ts";
import { setQuery, useQuery } from "../address/query.ts";
import { useWording } from "../i18n/wording.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/page.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { nameOf } from "./figure.ts";
import { RateBars } from "./rate-bars.tsx";
import styles from "./statistics.module.css";

/** One of a card's charts. */
export interface View {
  readonly id: string;
  /** Says what the rates are out of. */
  readonly hint: string;
  readonly rates: readonly Rate[];
}

/** A view for each measure that has a hint, with a bar for each row. */
export function eachMeasure<Measure extends string>(
  rows: readonly Readonly<Record<NoInfer<Measure>, Rate>>[],
  hints: Readonly<Record<Measure, string>>,
): View[] {
  return (Object.keys(hints) as Measure[]).map((id) => {
    return { id, hint: hints[id], rates: rows.map((row) => row[id]) };
  });
}

/** A view for each row, with a bar for each of these measures. */
export function eachRow<Measure extends string>(
  rows: readonly (Readonly<Record<NoInfer<Measure>, Rate>> & { readonly key: string })[],
  measures: readonly Measure[],
  hint: string,
): View[] {
  return rows.map((row) => ({ id: row.key, hint, rates: measures.map((name) => row[name]) }));
}

interface Props {
  /** Also names the chosen view in the address. */
  table: TableName;
  title?: string;
  views: readonly View[];
  /** What each bar is. */
  by?: "row" | "measure";
  /** Bars beyond these are folded away. */
  most?: number;
}

/** A card with nothing to count is left out. */
export function ChartCard({ table, title, views, by = "row", most = 8 }: Props): ReactNode {
  const t = useTranslations("statistics");
  const say = useWording();
  const chosen = useQuery([table])[table];
  const [unfolded, setUnfolded] = useState(false);
  const counted = views.flatMap((view) => {
    const rates = view.rates.filter((rate) => rate.of > 0);
    if (!rates[0]) return [];
    return { ...view, rates, label: say(nameOf(rates[0], by === "row" ? "measure" : "row")) };
  });
  const view = counted.find(({ id }) => id === chosen) ?? counted[0];
  if (!view) return null;
  const name = title ?? say(tableNames[table]);
  const folded = !unfolded && view.rates.length > most + 1;
  return (
    <Card title={name} className={styles.card}>
      {views.length > 1 && (
        <Segmented
          label={name}
          options={counted.map(({ id, label }) => ({ value: id, label }))}
          value={view.id}
          onChange={(id) => setQuery({ [table]: id })}
        />
      )}
      <p className={styles.hint}>{view.hint}</p>
      <RateBars rates={folded ? view.rates.slice(0, most) : view.rates} by={by} />
      {folded && (
        <Button variant="quiet" onClick={() => setUnfolded(true)}>
          {t("unfold", { rows: view.rates.length })}
        </Button>
      )}
    </Card>
  );
}
