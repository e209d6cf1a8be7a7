import { ListFilter, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import type { PlayedBoard } from "../../../../services/matches/replies.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { SelectField, TextField } from "../../../shared/ui/field.tsx";
import { clearFilters, type FilterName, filterNames, isWholeDate, setFilter } from "./filter.ts";
import styles from "./match-filters.module.css";
import { type FilterChoice, type KindChoice, useFilterChoices } from "./use-filter-choices.ts";

type TypedProps = ComponentProps<typeof TextField> & {
  name: string;
  /** Whether what is typed so far is worth asking the server about. */
  isWhole?: (typed: string) => boolean;
};

const pause = 250;

/** A field for one parameter of the address, which follows once the typing pauses. */
export function TypedFilter({ name, isWhole, ...field }: TypedProps): ReactNode {
  const value = useQuery([name])[name] ?? "";
  const [typed, setTyped] = useState<string | null>(null);
  const due = typed !== null && typed !== value && (typed === "" || !isWhole || isWhole(typed));

  if (typed === value) setTyped(null);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => setFilter({ [name]: typed }), pause);
    return () => clearTimeout(timer);
  }, [due, name, typed]);

  return (
    <TextField
      {...field}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={() => (due ? setFilter({ [name]: typed }) : setTyped(null))}
    />
  );
}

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

function Options({ choices }: { choices: readonly FilterChoice[] }): ReactNode {
  const groups = [...new Set(choices.map(({ group }) => group))];
  const under = (heading?: string): ReactNode => {
    return choices
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  };
  if (groups.length < 2) return under(groups[0]);
  return groups.map((group) => (
    <optgroup key={group} label={group}>
      {under(group)}
    </optgroup>
  ));
}

/** Filters that live in the address. They fold into chips, so that what they filter comes first. */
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
  const choices = useFilterChoices(game ?? query.game, boards, kinds);
  const [open, setOpen] = useState(false);
  const active = names.filter((name) => query[name] !== "");

  function labelOf(name: FilterName): string {
    const value = query[name];
    if (name === "from" || name === "to") {
      return `${t(name)} ${isWholeDate(value) ? day(value) : ""}`;
    }
    const label = choices[name].find((choice) => choice.value === value)?.label;
    return label && name === "opponent" ? t("against", { name: label }) : (label ?? t(name));
  }

  function choose(name: FilterName, value: string): void {
    // One game's board, winner or season would find nothing among another's matches.
    const ofOneGame = { board: null, winner: null, season: null };
    setFilter({ ...(name === "game" && ofOneGame), [name]: value });
  }

  function control(name: FilterName): ReactNode {
    if (name === "from" || name === "to") {
      return (
        <TypedFilter key={name} name={name} type="date" label={t(name)} isWhole={isWholeDate} />
      );
    }
    const value = query[name];
    if (value === "" && choices[name].length === 0) return null;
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
        <Options choices={choices[name]} />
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
