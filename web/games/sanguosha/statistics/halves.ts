import { rowName } from "../../../../services/engine/figure-words.ts";
import {
  figureWords,
  halvesOf,
  type TableName,
} from "../../../../services/games/sanguosha/words/figures.ts";
import type { Row } from "../../../../services/statistics/replies.ts";
import type { ChartView } from "../../../features/statistics/views.ts";

/** For keys such as `8/lord`: a view for each first half, with a bar for each second. */
export function eachFirstHalf(
  rows: readonly Row<"won">[],
  [first, second]: readonly [TableName, TableName],
  hint: string,
): ChartView[] {
  const ids = [...new Set(rows.map(({ key }) => halvesOf(key)[0]))];
  const keys = new Intl.Collator("en", { numeric: true });
  return ids.sort(keys.compare).map((id) => {
    const own = rows.filter(({ key }) => halvesOf(key)[0] === id);
    const names = new Map(
      own.map(({ key, won }) => [won, rowName(figureWords, second, halvesOf(key)[1])]),
    );
    return { id, hint, rates: [...names.keys()], label: rowName(figureWords, first, id), names };
  });
}
