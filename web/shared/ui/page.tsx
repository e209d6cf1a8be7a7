import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { classes } from "./classes.ts";
import styles from "./page.module.css";

/** Names the browser's tab. */
export function TabTitle({ title }: { title: string }): ReactNode {
  const t = useTranslations("frame");
  return <title>{title === t("name") ? title : `${title} · ${t("name")}`}</title>;
}

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** For a page that is one form. */
  narrow?: boolean;
  children?: ReactNode;
}

/** A heading, which also names the tab, above evenly spaced content. */
export function Page({ title, subtitle, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={classes(styles.page, narrow && styles.narrow)}>
      <TabTitle title={title} />
      <header className={styles.head}>
        <div className={styles.titles}>
          <h1>{title}</h1>
          {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
    </div>
  );
}

type CardProps = Partial<Omit<PageProps, "narrow">> & { className?: string };

export function Card({ title, subtitle, actions, className, children }: CardProps): ReactNode {
  return (
    <section className={classes(styles.card, className)} aria-label={title}>
      {title && (
        <header className={styles.head}>
          <div className={styles.titles}>
            <h2>{title}</h2>
            {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}
