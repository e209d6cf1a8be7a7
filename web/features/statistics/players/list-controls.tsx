import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Paging } from "../../../../services/statistics/queries.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { SelectField } from "../../../shared/ui/field.tsx";
import { Pager } from "../../../shared/ui/pager.tsx";
import { setFilter } from "../../club/match-list/filter.ts";
import { TypedFilter } from "../../club/match-list/match-filters.tsx";
import { useGameFigures } from "../game.ts";
import styles from "./player-list.module.css";
import { useSorting } from "./sorting.ts";

export function NameSearch(): ReactNode {
  const label = useTranslations("players")("search");
  return (
    <TypedFilter
      name="search"
      type="search"
      label={label}
      placeholder={label}
      maxLength={120}
      hideLabel
    />
  );
}

export function PlayerPager({ list }: { list: Paging & { total: number } }): ReactNode {
  const t = useTranslations("players");
  return <Pager list={list} back={t("previous")} on={t("next")} />;
}

/** Without a floor, whoever won their only match tops the list. */
const floors = [0, 1, 5, 10, 30];

function FloorChoice(): ReactNode {
  const t = useTranslations("players");
  const least = Number(useQuery(["least"]).least) || 0;
  return (
    <SelectField
      label={t("floor")}
      hideLabel
      value={least}
      onChange={(event) => setFilter({ least: Number(event.target.value) || null })}
    >
      {[...new Set([...floors, least])].map((floor) => (
        <option key={floor} value={floor}>
          {t("least", { least: floor })}
        </option>
      ))}
    </SelectField>
  );
}

export function ListOptions({ total }: { total: number }): ReactNode {
  const t = useTranslations("players");
  const { columns, sort, labelOf, sortBy } = useSorting();
  const hasFloor = useQuery(["least"]).least !== "";
  const isByRate = useGameFigures().columns.includes(sort);
  return (
    <div className={styles.options}>
      <h2 aria-live="polite">{t("total", { total })}</h2>
      {(isByRate || hasFloor) && <FloorChoice />}
      <SelectField
        label={t("sort")}
        hideLabel
        className={styles.sort}
        value={sort}
        onChange={(event) => sortBy(event.target.value)}
      >
        {columns.map((column) => (
          <option key={column} value={column}>
            {t("sortedBy", { column: labelOf(column) })}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
