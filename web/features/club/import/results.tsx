import { RotateCw, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Progress } from "../../../shared/ui/loading.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import styles from "./results.module.css";
import { type FileUpload, statuses } from "./upload.ts";
import { statusLooks, UploadRow } from "./upload-row.tsx";
import type { Uploads } from "./use-uploads.ts";

/** Thousands of rows, drawn again after each file, would slow the import itself. */
const rowsAtOnce = 100;

/** These come last, so that no fault or warning is lost far down a long list. */
function isQuiet({ match }: FileUpload): boolean {
  return Boolean(match && !match.differs && !match.resembles);
}

export function UploadResults({
  club,
  uploads,
  stop,
  resume,
}: Uploads & { club: string }): ReactNode {
  const t = useTranslations("records");
  const [shown, setShown] = useState(rowsAtOnce);
  const groups = statuses
    .map((status) => ({ status, members: uploads.filter((each) => each.status === status) }))
    .filter(({ members }) => members.length > 0);
  const rows = groups
    .flatMap(({ status, members }) => members.map((upload) => ({ status, upload })))
    .toSorted((one, other) => Number(isQuiet(one.upload)) - Number(isQuiet(other.upload)));
  const progress = { done: rows.length, total: uploads.length };
  const busy = progress.done < progress.total;
  const held = uploads.some(({ status }) => status === "unsent");

  return (
    <Card title={t("results")}>
      {busy && (
        <div className={styles.progress}>
          <Progress label={t("progress", progress)} {...progress} />
          <Button onClick={stop}>{t("stop")}</Button>
        </div>
      )}
      <div className={styles.summary}>
        <p role="status" aria-busy={busy} className={styles.counts}>
          {groups.map(({ status, members }) => (
            <Tag key={status} {...statusLooks[status]}>
              {t(`counts.${status}`, { count: members.length })}
            </Tag>
          ))}
        </p>
        {!busy && held && (
          <Button variant="primary" icon={RotateCw} onClick={resume}>
            {t("retry")}
          </Button>
        )}
        {!busy && !held && uploads.some(({ match }) => match) && (
          <ButtonLink variant="primary" icon={ScrollText} href={`/c/${club}/matches`}>
            {t("toMatches")}
          </ButtonLink>
        )}
      </div>
      <ul className={styles.rows}>
        {rows.slice(0, shown).map((row) => (
          <UploadRow key={row.upload.key} club={club} {...row} />
        ))}
      </ul>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + rowsAtOnce)}>
          {t("more", { count: Math.min(rowsAtOnce, rows.length - shown) })}
        </Button>
      )}
    </Card>
  );
}
