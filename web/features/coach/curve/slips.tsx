import { Dices, type LucideIcon, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import styles from "./curve.module.css";
import { type CurveProps, frameFrom, usePeriodName } from "./points.ts";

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
