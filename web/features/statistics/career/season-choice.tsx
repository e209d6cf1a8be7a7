import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import { setQuery } from "../../../shared/address/query.ts";
import { seasonName } from "../../league/words.ts";
import { noFigure } from "../figure-link.tsx";
import styles from "./career.module.css";

/** A season that is chosen also narrows the figures below. */
export function SeasonChoice({ career: { season, seasons } }: { career: Career }): ReactNode {
  const t = useTranslations("career");
  const offered =
    !season || seasons.some(({ id }) => id === season.id) ? seasons : [season, ...seasons];
  if (offered.length === 0) return null;

  function choose(id: string): void {
    const span = { season: id || null, span: id ? null : "all" };
    setQuery({ ...noFigure, page: null, history: null, ...span }, "push");
  }

  return (
    <span className={styles.season}>
      <span aria-hidden>{season ? seasonName(season) : t("all")}</span>
      <ChevronDown />
      <select
        aria-label={t("span")}
        value={season?.id ?? ""}
        onChange={(event) => choose(event.target.value)}
      >
        {offered.map((each) => (
          <option key={each.id} value={each.id}>
            {seasonName(each)}
          </option>
        ))}
        <option value="">{t("all")}</option>
      </select>
    </span>
  );
}
