import { useTranslations } from "next-intl";
import { measureNames } from "../../services/games/werewolf/words/figures.ts";
import { useQuery } from "../address/query.ts";
import { useWording } from "../i18n/wording.ts";
import { setFilter } from "../match-list/filter.ts";

export const measures = ["won", "wonAsGood", "wonAsWolf", "survived", "ballotsOnWolves"] as const;
export const columns = ["name", "played", ...measures] as const;
export type Column = (typeof columns)[number];

export interface Sorting {
  readonly sort: Column;
  readonly rising: boolean;
  readonly labelOf: (column: Column) => string;
  /** Asked for the column that it is sorted by, it turns the list round. */
  readonly sortBy: (column: Column) => void;
}

/** The order of the list of players, which lives in the address. */
export function useSorting(): Sorting {
  const t = useTranslations("players.columns");
  const say = useWording();
  const query = useQuery(["sort", "order"]);
  const sort = columns.find((column) => column === query.sort) ?? "played";
  const rising = query.order ? query.order === "rising" : sort === "name";
  return {
    sort,
    rising,
    labelOf(column) {
      if (column === "name" || column === "played") return t(column);
      return say(measureNames.overall[column]);
    },
    sortBy(column) {
      const opposite = rising ? "falling" : "rising";
      setFilter({ sort: column, order: column === sort ? opposite : null });
    },
  };
}
