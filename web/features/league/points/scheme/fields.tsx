import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { awards, columns, tieBreaks } from "../../../../../services/league/points/constants.ts";
import type { ScoringRule } from "../../../../../services/league/points/replies.ts";
import type { Ranking, Scheme } from "../../../../../services/league/points/scheme.ts";
import type { FieldReader } from "../../../../shared/forms/form.tsx";
import { Input, type InputProps } from "../../../../shared/forms/form.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { SelectField } from "../../../../shared/ui/field.tsx";
import { Card } from "../../../../shared/ui/page.tsx";
import shared from "../../seasons/seasons.module.css";
import styles from "./scheme.module.css";

export interface SchemeProps {
  scheme: Scheme;
  rules: readonly ScoringRule[];
}

function Amount({ name, ...props }: InputProps): ReactNode {
  return (
    <Input
      name={`scheme.${name}`}
      type="number"
      step="any"
      required={false}
      placeholder="0"
      {...props}
    />
  );
}

function PriceRow({ rule, scheme }: { rule: ScoringRule; scheme: Scheme }): ReactNode {
  const t = useTranslations("seasons.scheme");
  const name = useWording()(rule.name);
  const price = scheme.prices[rule.id];
  return (
    <div className={styles.price}>
      <span aria-hidden="true">{name}</span>
      {rule.repeats && (
        <Amount
          name={`prices.${rule.id}.most`}
          label={t("mostOf", { name })}
          hideLabel
          step={1}
          placeholder={t("noLimit")}
          defaultValue={price?.most ?? ""}
        />
      )}
      <Amount
        name={`prices.${rule.id}.points`}
        label={name}
        hideLabel
        defaultValue={price?.points}
      />
    </div>
  );
}

function RankingFields({ ranking }: { ranking: Ranking }): ReactNode {
  const t = useTranslations("seasons.ranking");
  const [ties, setTies] = useState<readonly string[]>(ranking.tieBreaks);
  const places = [...ties, ""].slice(0, tieBreaks.length);
  return (
    <Card title={t("title")}>
      <SelectField name="scheme.ranking.by" label={t("by")} defaultValue={ranking.by}>
        <option value="total">{t("total")}</option>
        <option value="average">{t("average")}</option>
      </SelectField>
      <Amount
        name="ranking.minimum"
        step={1}
        label={t("minimum")}
        defaultValue={ranking.minimum || ""}
      />
      {places.map((tie, place) => (
        <SelectField
          key={place}
          name={`tie.${place}`}
          label={t("tieBreak", { place: place + 1 })}
          value={tie}
          onChange={({ target }) => setTies(places.with(place, target.value).filter(Boolean))}
        >
          <option value="">{t("noTieBreak")}</option>
          {tieBreaks
            .filter((name) => name === tie || !ties.includes(name))
            .map((name) => (
              <option key={name} value={name}>
                {t(`tieBreaks.${name}`)}
              </option>
            ))}
        </SelectField>
      ))}
    </Card>
  );
}

/** Every figure of a scheme, starting from this one. */
export function SchemeFields({ scheme, rules }: SchemeProps): ReactNode {
  const t = useTranslations("seasons");
  const cardOf = (column: ScoringRule["column"]): ReactNode => {
    const own = rules.filter((rule) => rule.column === column);
    if (own.length === 0) return null;
    return (
      <Card key={column} title={t(`columns.${column}`)}>
        <div className={styles.price} aria-hidden="true">
          <span />
          {own.some(({ repeats }) => repeats) && <small>{t("scheme.most")}</small>}
          <small>{t("entry.points")}</small>
        </div>
        {own.map((rule) => (
          <PriceRow key={rule.id} rule={rule} scheme={scheme} />
        ))}
      </Card>
    );
  };
  return (
    <div className={shared.cards}>
      {columns.map(cardOf)}
      <Card title={t("scheme.byJudge")}>
        <div className={styles.across}>
          {awards.map((award) => (
            <Amount
              key={award}
              name={`awards.${award}`}
              label={t(`awards.${award}`)}
              defaultValue={scheme.awards[award] || ""}
            />
          ))}
        </div>
        <div className={styles.across}>
          {(["least", "most"] as const).map((bound) => (
            <Amount
              key={bound}
              name={`fouls.${bound}`}
              label={t(`scheme.fouls.${bound}`)}
              placeholder={t("scheme.noLimit")}
              defaultValue={scheme.fouls?.[bound]}
            />
          ))}
        </div>
      </Card>
      <RankingFields ranking={scheme.ranking} />
    </div>
  );
}

/** The scheme in the editor's fields, each of which is named by its path. An empty one is zero. */
export function schemeIn(typed: FieldReader, rules: readonly ScoringRule[]): Scheme {
  const number = (path: string): number => Number(typed(`scheme.${path}`));
  const prices = rules.flatMap(({ id }) => {
    const price = {
      points: number(`prices.${id}.points`),
      most: number(`prices.${id}.most`) || null,
    };
    return price.points === 0 ? [] : [[id, price] as const];
  });
  const fouls = { least: Math.abs(number("fouls.least")), most: Math.abs(number("fouls.most")) };
  const ties = tieBreaks.flatMap((_, place) => {
    return tieBreaks.find((name) => name === typed(`tie.${place}`)) ?? [];
  });
  return {
    prices: Object.fromEntries(prices),
    awards: {
      mvp: number("awards.mvp"),
      svp: number("awards.svp"),
      scapegoat: number("awards.scapegoat"),
    },
    fouls: fouls.least === 0 && fouls.most === 0 ? null : fouls,
    ranking: {
      by: typed("scheme.ranking.by") === "average" ? "average" : "total",
      minimum: number("ranking.minimum"),
      tieBreaks: [...new Set(ties)],
    },
  };
}
