import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards } from "../../../../../services/league/points/constants.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import styles from "../../seasons/seasons.module.css";
import { useMethod } from "../../standings/view.ts";
import { amount, signed } from "../../words.ts";
import type { SchemeProps } from "./fields.tsx";

/** A scheme as its players read it: only what is worth something. */
export function SchemeSummary({ scheme, rules }: SchemeProps): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const method = useMethod(scheme.ranking);
  const { prices, fouls } = scheme;
  const priced = rules.flatMap(({ id, name, column }) => {
    const { points, most } = prices[id] ?? {};
    if (!points) return [];
    const limit = most ? t("scheme.atMost", { most }) : null;
    return {
      name: say(name),
      about: dotted(t(`columns.${column}`), limit),
      points: signed(points),
    };
  });
  const about = t("scheme.byJudge");
  const awarded = awards
    .filter((award) => scheme.awards[award] !== 0)
    .map((award) => ({ name: t(`awards.${award}`), about, points: signed(scheme.awards[award]) }));
  const foul = fouls && {
    name: t("sources.foul"),
    about,
    points: `${amount(-fouls.least)} ~ ${amount(-fouls.most)}`,
  };
  return (
    <>
      <ul className={styles.list}>
        {[...priced, ...awarded, ...(foul ? [foul] : [])].map((row) => (
          <li key={row.name} className={styles.row}>
            <span>
              {row.name}
              <small>{row.about}</small>
            </span>
            <span className={styles.amount}>{row.points}</span>
          </li>
        ))}
      </ul>
      <p className={styles.hint}>{method}</p>
    </>
  );
}
