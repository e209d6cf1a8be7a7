import { Gavel, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { LedgerPage } from "../../../../../services/league/points/replies.ts";
import { useQuery, withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { EmptyState } from "../../../../shared/ui/empty-state.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Pager } from "../../../../shared/ui/pager.tsx";
import { useSeason } from "../../seasons/season.ts";
import styles from "../../seasons/seasons.module.css";
import { EntryList } from "./entry-list.tsx";
import { PenaltyForm } from "./penalty-form.tsx";

export function LedgerTab(): ReactNode {
  const t = useTranslations("seasons.ledger");
  const { path, mayRun } = useSeason();
  const reply = useApi<LedgerPage>(withQuery(`${path}/entries`, useQuery(["page"])));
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
