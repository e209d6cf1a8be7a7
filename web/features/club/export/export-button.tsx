import { Download, Sheet } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isPublished } from "../../../shared/address/host.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { inWeChat } from "../../../shared/frame/wechat.tsx";
import { Button, buttonClass } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import styles from "./export.module.css";

type ExportName = "players" | "teams" | "matches" | "figures";

/** The address of each table on offer, below the club's in the API. */
export type ExportPaths = Readonly<Partial<Record<ExportName, string>>>;

function Downloads({ table, path }: { table: ExportName; path: string }): ReactNode {
  const t = useTranslations("spreadsheets.export");
  const language = useLocale();
  return (
    <li className={styles.table}>
      <b>{t(table)}</b>
      {(["xlsx", "csv"] as const).map((format) => (
        <a
          key={format}
          className={buttonClass()}
          href={withQuery(path, { format, language })}
          aria-label={t("download", { table: t(table), format: t(format) })}
          download
        >
          <Download /> {t(format)}
        </a>
      ))}
    </li>
  );
}

interface Props {
  tables: ExportPaths;
  /** What the tables hold, where that is not all that the page shows. */
  note?: string;
}

export function ExportButton({ tables, note }: Props): ReactNode {
  const t = useTranslations("spreadsheets.export");
  const club = useClub().data;
  const [open, setOpen] = useState(false);
  if (isPublished || !club || !mayRead(club)) return null;
  const offered = Object.entries(tables).filter(([, path]) => path) as [ExportName, string][];
  return (
    <>
      <Button icon={Sheet} onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      {open && (
        <Dialog title={t("open")} onClose={() => setOpen(false)}>
          {inWeChat() && <Notice tone="warning">{t("wechat")}</Notice>}
          <ul className={styles.tables}>
            {offered.map(([table, path]) => (
              <Downloads key={table} table={table} path={`/api/clubs/${club.slug}${path}`} />
            ))}
          </ul>
          {note && <p className={styles.hint}>{note}</p>}
          <p className={styles.hint}>{t("hint")}</p>
        </Dialog>
      )}
    </>
  );
}
