import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import type { Lineup } from "../seating/lineup.ts";
import styles from "./paper.module.css";

interface Props {
  /** The form's seating, and the table's. */
  was: Lineup;
  now: Lineup;
  onChoose: (lineup: Lineup) => void;
}

/** Only the judge knows whether the match was played before the table was reseated, or after. */
export function Reseated({ was, now, onChoose }: Props): ReactNode {
  const t = useTranslations("paper.reseated");
  const list = useRef<HTMLUListElement>(null);
  const nameAt = (lineup: Lineup, index: number): string => lineup[index]?.name ?? t("empty");
  const places = Array.from({ length: Math.max(was.length, now.length) }, (_, index) => index);
  const changed = places.filter((index) => was[index]?.id !== now[index]?.id);

  useEffect(() => {
    list.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <Notice tone="warning">
      <p>{t("title")}</p>
      <ul ref={list} className={styles.changes}>
        {changed.map((index) => (
          <li key={index}>
            {t("seat", { seat: index + 1, was: nameAt(was, index), now: nameAt(now, index) })}
          </li>
        ))}
      </ul>
      <div className={styles.links}>
        <Button variant="primary" onClick={() => onChoose(now)}>
          {t("take")}
        </Button>
        <Button onClick={() => onChoose(was)}>{t("keep")}</Button>
      </div>
    </Notice>
  );
}
