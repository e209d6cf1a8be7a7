import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Paging } from "../../../../../services/statistics/queries.ts";
import type { RatingPoint } from "../../../../../services/statistics/ratings/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { Link } from "../../../../shared/address/link.tsx";
import { useDay } from "../../../../shared/i18n/day.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Card } from "../../../../shared/ui/page.tsx";
import { Pager } from "../../../../shared/ui/pager.tsx";
import { BandChart } from "../../band-chart.tsx";
import { RatingText } from "../../rate-text.tsx";
import shared from "../../statistics.module.css";
import { NarrowTable } from "../narrow-table.tsx";
import styles from "../player-page.module.css";

const firstRows = 10;

function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** Whole hundreds that take in the band. */
function ticksOf(history: readonly RatingPoint[]): number[] {
  const first = Math.floor(Math.min(...history.map(({ low }) => low)) / 100);
  const last = Math.ceil(Math.max(...history.map(({ high }) => high)) / 100);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * 100);
}

interface Props {
  history: readonly RatingPoint[];
  list: Paging & { total: number };
}

/** A rating after each match, drawn, and listed with the way to the match. */
export function History({ history, list }: Props): ReactNode {
  const t = useTranslations();
  const day = useDay();
  const { club } = useAddress();
  const [unfolded, setUnfolded] = useState(false);
  if (list.total === 0) return <p className={shared.hint}>{t("people.ratings.notOnSide")}</p>;
  const tickOf = (point: RatingPoint): string =>
    t("players.trend.match", { number: point.matches });
  const nameOf = (point: RatingPoint): string =>
    point.playedOn ? day(point.playedOn) : tickOf(point);
  const points = history.toReversed().map((point) => ({
    tick: tickOf(point),
    estimate: { ...point, rate: point.rating },
    tip: (
      <>
        {nameOf(point)} <RatingText rating={point} withInterval />
      </>
    ),
  }));
  const heads = (["match", "change", "title"] as const).map((head) => t(`people.ratings.${head}`));
  return (
    <div className={styles.columns}>
      {points.length > 1 && (
        <Card title={t("people.ratings.history")} className={shared.card}>
          <BandChart
            label={t("people.ratings.history")}
            points={points}
            ticks={ticksOf(history)}
            banded
          />
        </Card>
      )}
      <div className={shared.figures}>
        <NarrowTable heads={heads}>
          {history.slice(0, unfolded ? undefined : firstRows).map((point) => (
            <tr key={point.match}>
              <th scope="row">
                <Link href={`/c/${club}/matches/${point.match}`}>{nameOf(point)}</Link>
              </th>
              <td>
                {t(point.won ? "statistics.part.won" : "statistics.part.lost")}&nbsp;
                {signed(point.change)}
              </td>
              <td>
                <RatingText rating={point} look="stack" />
              </td>
            </tr>
          ))}
        </NarrowTable>
        {!unfolded && history.length > firstRows && (
          <Button variant="quiet" onClick={() => setUnfolded(true)}>
            {t("statistics.unfold", { rows: history.length })}
          </Button>
        )}
        <Pager list={list} />
      </div>
    </div>
  );
}
