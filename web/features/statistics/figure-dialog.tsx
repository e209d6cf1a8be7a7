import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Rate } from "../../../services/statistics/replies.ts";
import { type Query, setQuery, useQuery } from "../../shared/address/query.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Segmented } from "../../shared/ui/segmented.tsx";
import { CountedMatches } from "./counted-matches.tsx";
import { findRate, nameOf } from "./figure.ts";
import { noFigure } from "./figure-link.tsx";
import { useGameFigures } from "./game.ts";
import { RankSentence } from "./ranks/rank-text.tsx";
import { RateText } from "./rate-text.tsx";
import styles from "./statistics.module.css";

const choices = ["all", "hits", "misses"] as const;

/** The figure that the address names, if `statistics` has it. */
export function FigureDialog(props: { statistics: object; filter: Query }): ReactNode {
  const game = useGameFigures();
  const say = useWording();
  const rate = findRate(game, props.statistics, useQuery(["figure"]).figure);
  if (!rate) return null;
  const title = say(nameOf(game, rate, "table", "row", "measure"));
  return <RateDialog title={title} rate={rate} filter={props.filter} />;
}

/** A rate, with its interval, its rank and the matches behind it. */
export function RateDialog(props: { title: string; rate: Rate; filter: Query }): ReactNode {
  const t = useTranslations("statistics.figure");
  const { title, rate } = props;
  const query = useQuery(["only"]);
  const choice = choices.find((each) => each === query.only) ?? "all";
  const only = choice === "all" ? null : choice;
  return (
    <Dialog title={title} onClose={() => setQuery(noFigure)}>
      <div>
        <RateText rate={rate} look="large" withInterval />
        <RankSentence rate={rate} />
        <p className={styles.hint}>{t("from", { matches: rate.matches })}</p>
      </div>
      <Segmented
        label={t("which")}
        options={choices.map((value) => ({
          value,
          label: t(rate.average ? `average.${value}` : value),
        }))}
        value={choice}
        onChange={(next) => setQuery({ only: next === "all" ? null : next, more: null })}
      />
      <CountedMatches
        query={{ ...props.filter, figure: rate.figure, only }}
        parameter="more"
        shownRate={rate}
      />
    </Dialog>
  );
}
