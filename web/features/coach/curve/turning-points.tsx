import { Dices, type LucideIcon, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent } from "../../../../services/engine/percent.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import chart from "./chart.module.css";
import styles from "./curve.module.css";
import { type CurveProps, frameFrom, usePeriodName } from "./points.ts";

export function Swings({ curve, game, cursor }: CurveProps): ReactNode {
  const t = useTranslations("curve.swings");
  const say = useWording();
  const nameOf = usePeriodName();
  const { swings, points, done } = curve;
  return (
    <section>
      <h3>{t("title")}</h3>
      {swings.length === 0 && <p className={styles.note}>{t(done ? "none" : "noneYet")}</p>}
      <ol className={styles.rows}>
        {swings.map(({ point: index, side, before, after }, order) => {
          const point = points[index];
          if (!point) return null;
          return (
            <li key={index}>
              <StepLink cursor={cursor} index={frameFrom(cursor, point.from)}>
                <b className={chart.rank}>{order + 1}</b>
                <b>{nameOf(point)}</b>
                <span>{say(game.victories[side] ?? game.name)}</span>
                <span className={styles.figure}>
                  {percent(before)}% → {percent(after)}%
                </span>
              </StepLink>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

const icons = { errors: TriangleAlert, luck: Dices } satisfies Record<string, LucideIcon>;

function SlipList({ kind, curve, cursor }: CurveProps & { kind: keyof typeof icons }): ReactNode {
  const t = useTranslations("curve");
  const nameOf = usePeriodName();
  const Icon = icons[kind];
  const slips = curve.slips?.filter(({ plain }) => plain === (kind === "errors")) ?? [];
  return (
    <section data-tone={kind === "errors" ? "danger" : "plain"}>
      <h3>
        {t(`${kind}.title`)} <small>{t(`${kind}.about`)}</small>
      </h3>
      {slips.length === 0 && <p className={styles.note}>{t(`${kind}.none`)}</p>}
      <ul className={styles.rows}>
        {slips.map((slip) => {
          const { step, deed, seats, target } = slip;
          const who = { seats: seats.join(t("comma")), count: seats.length, target };
          return (
            <li key={`${step} ${target}`}>
              <StepLink cursor={cursor} index={frameFrom(cursor, step)}>
                <Icon />
                <b>{nameOf(slip)}</b>
                <span>{t(`${kind}.${deed}`, who)}</span>
              </StepLink>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Slips(props: CurveProps): ReactNode {
  if (!props.curve.slips) return null;
  return (
    <>
      <SlipList kind="errors" {...props} />
      <SlipList kind="luck" {...props} />
    </>
  );
}
