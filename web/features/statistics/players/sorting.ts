import { useTranslations } from "next-intl";
import { measureName } from "../../../../services/engine/figure-words.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { setFilter } from "../../club/match-list/filter.ts";
import { useGameFigures } from "../game.ts";

interface Sorting {
  /** The name, the matches played, then the game's measures. */
  readonly columns: readonly string[];
  readonly sort: string;
  readonly rising: boolean;
  readonly labelOf: (column: string) => string;
  /** Asked for the column that it is sorted by, it turns the list round. */
  readonly sortBy: (column: string) => void;
}

/** The order of the list of players, which lives in the address. */
export function useSorting(): Sorting {
  const t = useTranslations("players.columns");
  const say = useWording();
  const game = useGameFigures();
  const columns = ["name", "played", ...game.columns];
  const query = useQuery(["sort", "order"]);
  const sort = columns.find((column) => column === query.sort) ?? "played";
  const rising = query.order ? query.order === "rising" : sort === "name";
  return {
    columns,
    sort,
    rising,
    labelOf(column) {
      if (column === "name" || column === "played") return t(column);
      return say(measureName(game.words, "overall", column));
    },
    sortBy(column) {
      const opposite = rising ? "falling" : "rising";
      setFilter({ sort: column, order: column === sort ? opposite : null });
    },
  };
}
