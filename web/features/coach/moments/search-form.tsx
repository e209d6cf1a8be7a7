import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { relations } from "../../../../services/engine/teaching/moments.ts";
import type {
  MomentKind,
  NamedItem,
  Teaching,
} from "../../../../services/engine/teaching/teaching.ts";
import { type Query, useQuery } from "../../../shared/address/query.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SelectField } from "../../../shared/ui/field.tsx";
import { setFilter } from "../../club/match-list/filter.ts";
import styles from "./moments.module.css";

/** Each has the same name in the address as in the API. */
export const searchNames = [
  "moment",
  "by",
  "byRole",
  "on",
  "onRole",
  "relation",
  "what",
  "round",
  "part",
] as const;

type SearchFields = Record<(typeof searchNames)[number], string>;

/** These parameters, and none of the search's others. */
export function onlySearch(search: Query): Query {
  return { ...Object.fromEntries(searchNames.map((name) => [name, null])), ...search };
}

interface Choice {
  readonly value: string;
  readonly label: string;
}

function useChoices(): (list: readonly NamedItem[], prefix?: string) => Choice[] {
  const say = useWording();
  return (list, prefix = "") =>
    list.map(({ id, name }) => ({ value: prefix + id, label: say(name) }));
}

function optionsOf(choices: readonly Choice[]): ReactNode {
  return choices.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

const rolePrefix = "role:";

/** One list for both groups and roles, since a search wants one or the other. */
function PartyField({ side, teaching }: { side: "by" | "on"; teaching: Teaching }): ReactNode {
  const t = useTranslations("lessons.moments");
  const choicesOf = useChoices();
  const search = useQuery(searchNames);
  const role = search[`${side}Role`];
  const groups = choicesOf(teaching.groups);
  const several = groups.filter(({ value }) => search[side].split(",").includes(value));
  if (several.length > 1) {
    groups.push({ value: search[side], label: several.map(({ label }) => label).join(" / ") });
  }

  function choose(value: string): void {
    const isRole = value.startsWith(rolePrefix);
    const chosenRole = isRole ? value.slice(rolePrefix.length) : null;
    setFilter({ [side]: isRole ? null : value, [`${side}Role`]: chosenRole });
  }

  return (
    <SelectField
      label={t(side)}
      value={role ? rolePrefix + role : search[side]}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="">{t("any")}</option>
      {optionsOf(groups)}
      <optgroup label={t("exactly")}>{optionsOf(choicesOf(teaching.roles, rolePrefix))}</optgroup>
    </SelectField>
  );
}

const rounds = [1, 2, 3, 4, 5, 6, 7, 8];

export function SearchForm({
  teaching,
  kind,
}: {
  teaching: Teaching;
  kind?: MomentKind;
}): ReactNode {
  const t = useTranslations("lessons.moments");
  const choicesOf = useChoices();
  const search = useQuery([...searchNames, "player", "team"]);
  const isAimed = kind?.by && kind.on;

  const field = (
    name: keyof SearchFields,
    label: string,
    choices: Choice[],
    none = t("any"),
  ): ReactNode => (
    <SelectField
      label={label}
      value={search[name]}
      onChange={({ target: { value } }) => {
        setFilter(name === "moment" ? onlySearch({ moment: value }) : { [name]: value });
      }}
    >
      <option value="">{none}</option>
      {optionsOf(choices)}
    </SelectField>
  );
  const related = relations.map((value) => ({ value, label: t(`relations.${value}`) }));
  const numbered = rounds.map((round) => ({
    value: String(round),
    label: t("inRound", { round }),
  }));
  const asTarget = [{ value: "target", label: t("parts.target") }];

  return (
    <div className={styles.form}>
      {field("moment", t("kind"), choicesOf(teaching.kinds), t("choose"))}
      {kind?.subjects && field("what", t("what"), choicesOf(kind.subjects))}
      {kind?.by && <PartyField side="by" teaching={teaching} />}
      {kind?.on && <PartyField side="on" teaching={teaching} />}
      {isAimed && field("relation", t("relation"), related)}
      {kind && field("round", t("round"), numbered)}
      {isAimed &&
        (search.player || search.team) &&
        field("part", t("part"), asTarget, t("parts.doer"))}
    </div>
  );
}
