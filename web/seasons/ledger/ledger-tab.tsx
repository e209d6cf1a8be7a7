import { Gavel, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { EntryPage } from "../../../services/clubs/seasons/replies.ts";
import { useQuery, withQuery } from "../../address/query.ts";
import { useApi } from "../../api/use-api.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Await } from "../../ui/failure.tsx";
import { Pager } from "../../ui/pager.tsx";
import { useSeason } from "../season.ts";
import styles from "../seasons.module.css";
import { EntryList } from "./entry-list.tsx";
import { PenaltyForm } from "./penalty-form.tsx";

export function LedgerTab(): ReactNode {
  const t = useTranslations("seasons.ledger");
  const { path, mayRun } = useSeason();
  const reply = useApi<EntryPage>(withQuery(`${path}/entries`, useQuery(["page"])));
  const [adding, setAdding] = useState(false);
  return (
    <>
      <div className={styles.bar}>
        <p className={styles.hint}>{t("hint")}</p>
        {mayRun && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t("add")}
          </Button>
        )}
      </div>
      <Await reply={reply}>
        {(list) => (
          <>
            {list.total === 0 && <EmptyState icon={Gavel} title={t("none")} hint={t("noneHint")} />}
            <EntryList entries={list.entries} />
            <Pager list={list} />
          </>
        )}
      </Await>
      {adding && <PenaltyForm onClose={() => setAdding(false)} />}
    </>
  );
}
