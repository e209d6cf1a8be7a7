import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchList } from "../../../services/matches/replies.ts";
import { setQuery } from "../address/query.ts";
import { IconButton } from "./button.tsx";
import styles from "./pager.module.css";

interface Props {
  list: Omit<MatchList, "matches">;
  /** The buttons' names, in a list that does not run from newer to older. */
  back?: string;
  on?: string;
}

/** Turns the address's `page`. */
export function Pager({ list, back, on }: Props): ReactNode {
  const t = useTranslations("matches.pager");
  const { page } = list;
  const pages = Math.max(1, Math.ceil(list.total / list.pageSize));
  if (pages === 1 && page === 1) return null;

  function turnTo(next: number, from: Element): void {
    setQuery({ page: next === 1 ? null : next }, "push");
    from.closest("nav")?.previousElementSibling?.scrollIntoView({ block: "start" });
  }

  return (
    <nav aria-label={t("title")} className={styles.pager}>
      <IconButton
        variant="plain"
        icon={ChevronLeft}
        label={back ?? t("newer")}
        disabled={page === 1}
        onClick={(event) => turnTo(Math.min(page - 1, pages), event.currentTarget)}
      />
      {t("place", { page, pages })}
      <IconButton
        variant="plain"
        icon={ChevronRight}
        label={on ?? t("older")}
        disabled={page >= pages}
        onClick={(event) => turnTo(page + 1, event.currentTarget)}
      />
    </nav>
  );
}
