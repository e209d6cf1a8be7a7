import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards } from "../../../../services/league/points/constants.ts";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import { Seal, sealKinds } from "../../../shared/ui/honours.tsx";
import styles from "./career.module.css";
import { useTitleWords } from "./words.ts";

interface Props extends Pick<Career, "tally" | "titles"> {
  kind: "player" | "team";
  /** The button that shares them. */
  children: ReactNode;
}

/** The awards of the season shown, and the titles of all closed ones. */
export function Honours({ tally, titles, kind, children }: Props): ReactNode {
  const t = useTranslations("career");
  const titleWords = useTitleWords();
  const earned = awards.filter((award) => tally[award] > 0);
  const list = (
    <ul className={styles.honours} aria-label={t("honours")}>
      {earned.map((award) => (
        <li key={award}>
          <Seal kind={sealKinds[award]}>{t(`awards.${award}`)}</Seal> <b>×{tally[award]}</b>
        </li>
      ))}
      {titles.map((title) => {
        const { place, where, rank } = titleWords(title, kind);
        return (
          <li
            key={`${title.season.id} ${title.team?.id}`}
            className={styles.title}
            data-rank={rank}
          >
            <Trophy /> <b className="brush">{place}</b> <span>{where}</span>
          </li>
        );
      })}
    </ul>
  );
  return (
    <div className={styles.shared}>
      {children}
      {earned.length + titles.length > 0 && list}
    </div>
  );
}
