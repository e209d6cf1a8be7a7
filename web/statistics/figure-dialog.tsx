import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Statistics } from "../../services/analytics/replies.ts";
import { type Query, setQuery, useQuery } from "../address/query.ts";
import { useWording } from "../i18n/wording.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { CountedMatches } from "./counted-matches.tsx";
import { findRate, nameOf } from "./figure.ts";
import { noFigure } from "./figure-link.tsx";
import { Reading } from "./reading.tsx";
import styles from "./statistics.module.css";
import { useGame } from "./use-game.ts";

const choices = ["all", "hits", "misses"] as const;

/** The figure that the address names, if any, with the matches behind it. */
export function FigureDialog(props: { statistics: Statistics; filter: Query }): ReactNode {
  const t = useTranslations("statistics.figure");
  const game = useGame();
  const say = useWording();
  const query = useQuery(["figure", "only"]);
  const rate = findRate(game, props.statistics, query.figure);
  if (!rate) return null;
  const choice = choices.find((each) => each === query.only) ?? "all";
  const only = choice === "all" ? null : choice;
  return (
    <Dialog
      title={say(nameOf(game, rate, "table", "row", "measure"))}
      onClose={() => setQuery(noFigure)}
    >
      <div>
        <Reading rate={rate} />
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
        tallied={rate}
      />
    </Dialog>
  );
}
