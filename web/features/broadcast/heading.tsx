import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Scene } from "../../../services/league/broadcast/replies.ts";
import { dotted } from "../../shared/ui/dotted.ts";
import styles from "./overlay.module.css";

interface Props {
  scene: Scene;
  /** Where the match has got to, and in smaller letters what the table is doing. */
  title: string;
  subtitle?: string;
  night?: boolean;
  /** The score, in the right wing. */
  children?: ReactNode;
}

/** The plate at the top: whose match it is, its moment, and how the sides stand. */
export function Heading({ scene, title, subtitle, night, children }: Props): ReactNode {
  const t = useTranslations("broadcast");
  const { club, season, table, match } = scene;
  const place = match?.title ?? (table !== null && t("table", { table }));
  return (
    <header className={styles.heading}>
      <p className={styles.event}>
        <b>{season ?? club.name}</b>
        <span>{dotted(club.demo && t("simulated"), place || (season && club.name))}</span>
      </p>
      <h1 data-night={night ? "" : undefined}>
        {match?.stopped ? t("stopped") : title}
        {!match?.stopped && <small className={styles.subtitle}>{subtitle}</small>}
      </h1>
      <div className={styles.score}>{children ?? <b>{club.name}</b>}</div>
    </header>
  );
}

/** How many of a side are left. */
export function Survivors(props: {
  name: string;
  tone: string;
  left: number;
  of: number;
}): ReactNode {
  const { name, tone, left, of } = props;
  return (
    <p data-tone={tone} className={styles.survivors}>
      <span>{name}</span>
      <b>
        {left}
        <small>/{of}</small>
      </b>
    </p>
  );
}

/** The lower third, between the seats. */
export function Foot({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.foot}>{children}</div>;
}

export function Victory({ tone, children }: { tone: string; children: string }): ReactNode {
  return (
    <p data-tone={tone} className={`brush ${styles.victory}`}>
      {children}
    </p>
  );
}
