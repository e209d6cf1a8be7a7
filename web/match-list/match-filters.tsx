import { ListFilter, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useQuery } from "../address/query.ts";
import { useDay } from "../i18n/day.ts";
import { Button } from "../ui/button.tsx";
import { SelectField } from "../ui/field.tsx";
import { clearFilters, type FilterName, filterNames, isWholeDate, setFilter } from "./filter.ts";
import styles from "./match-filters.module.css";
import { TypedFilter } from "./typed-filter.tsx";
import { type KindChoice, type PlayedBoard, useChoices } from "./use-choices.ts";

interface Props {
  names?: readonly FilterName[];
  /** For a page about one game, whatever the address says. */
  game?: string;
  /** Boards to offer besides the usual ones. */
  boards?: readonly PlayedBoard[];
  kinds?: readonly KindChoice[];
  /** Stays in sight beside the button that unfolds the rest, such as a search. */
  children?: ReactNode;
}

/** Filters that live in the address. On a phone they fold into chips. */
export function MatchFilters({
  names = filterNames,
  game,
  boards = [],
  kinds,
  children,
}: Props): ReactNode {
  const t = useTranslations("matches.filters");
  const day = useDay();
  const query = useQuery(filterNames);
  const choices = useChoices(game ?? query.game, boards, kinds);
  const [open, setOpen] = useState(false);
  const active = names.filter((name) => query[name] !== "");

  function labelOf(name: FilterName): string {
    const value = query[name];
    if (name === "from" || name === "to") {
      return `${t(name)} ${isWholeDate(value) ? day(value) : ""}`;
    }
    return choices[name].find((choice) => choice.value === value)?.label ?? t(name);
  }

  function choose(name: FilterName, value: string): void {
    // One game's board or winner would find nothing among another's matches.
    setFilter(name === "game" ? { game: value, board: null, winner: null } : { [name]: value });
  }

  function control(name: FilterName): ReactNode {
    if (name === "from" || name === "to") {
      return (
        <TypedFilter key={name} name={name} type="date" label={t(name)} isWhole={isWholeDate} />
      );
    }
    const value = query[name];
    const unlisted = value !== "" && choices[name].every((choice) => choice.value !== value);
    return (
      <SelectField
        key={name}
        label={t(name)}
        value={value}
        onChange={(event) => choose(name, event.target.value)}
      >
        <option value="">{t("any")}</option>
        {unlisted && <option value={value}>{t("other")}</option>}
        {choices[name].map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <search className={styles.filters} data-open={open ? "" : undefined}>
      <div className={styles.bar}>
        {children}
        <Button
          icon={ListFilter}
          className={styles.unfold}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {t("title")}
        </Button>
      </div>
      <div className={styles.controls}>{names.map(control)}</div>
      {active.length > 0 && (
        <div className={styles.chips}>
          {active.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={t("remove", { filter: labelOf(name) })}
              onClick={() => clearFilters([name])}
            >
              <span>
                {labelOf(name)} <X />
              </span>
            </button>
          ))}
        </div>
      )}
    </search>
  );
}
