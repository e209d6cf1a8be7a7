import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./notice.module.css";

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface Props {
  tone?: keyof typeof icons;
  children: ReactNode;
}

/** A line that the reader should not miss. */
export function Notice({ tone = "info", children }: Props): ReactNode {
  const Icon = icons[tone];
  return (
    <div role={tone === "danger" ? "alert" : "status"} className={styles.notice} data-tone={tone}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

/** Why a form or button failed; nothing while there is no error. */
export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactNode {
  return error ? <Notice tone="danger">{error.message}</Notice> : null;
}
