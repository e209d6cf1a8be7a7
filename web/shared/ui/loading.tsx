import { LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import styles from "./loading.module.css";

export function Spinner(): ReactNode {
  return <LoaderCircle className={styles.spinner} />;
}

export function Loading(): ReactNode {
  const t = useTranslations("ui");
  return (
    <p role="status" className={styles.loading}>
      <Spinner /> {t("loading")}
    </p>
  );
}

/** Without `done`, it shows only that work is going on. */
export function Progress(props: { label: string; done?: number; total?: number }): ReactNode {
  return (
    <label className={styles.progress}>
      {props.label}
      <progress value={props.done} max={props.total} />
    </label>
  );
}
