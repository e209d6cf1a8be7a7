import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { FoundMoment, MomentList } from "../../../../services/coach/moments/replies.ts";
import type { Teaching } from "../../../../services/engine/teaching/teaching.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { type Query, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Progress } from "../../../shared/ui/loading.tsx";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import { Pager } from "../../../shared/ui/pager.tsx";
import { byRoleName } from "../../statistics/game.ts";
import { MomentRow } from "./moment-row.tsx";
import styles from "./moments.module.css";

const AddToStudy = onDemand(async () => {
  return (await import("../studies/chapter/add-to-study.tsx")).AddToStudy;
});

/** In milliseconds, while the server is still reading matches. */
const lookAgain = 2_000;

const refreshInterval = (list?: MomentList): number => (list?.pending ? lookAgain : 0);

function Found({ list, teaching }: { list: MomentList; teaching: Teaching }): ReactNode {
  const t = useTranslations("lessons.moments");
  const isMember = Boolean(useClub().data?.role);
  const [adding, setAdding] = useState<FoundMoment | null>(null);
  const { total, pending } = list;
  if (total === 0 && pending === 0) {
    return <EmptyState icon={SearchX} title={t("none")} hint={t("noneHint")} />;
  }
  return (
    <>
      <p role="status" className={styles.count}>
        {t(list.more ? "foundMore" : "found", { total })}
      </p>
      {pending > 0 && <Progress label={t("pending", { pending })} />}
      <ol aria-label={t("results")} className={styles.results}>
        {list.moments.map((moment) => (
          <MomentRow
            key={`${moment.match.id} ${moment.n}`}
            moment={moment}
            teaching={teaching}
            onAdd={isMember ? () => setAdding(moment) : null}
          />
        ))}
      </ol>
      <Pager list={list} />
      {adding && (
        <AddToStudy
          match={adding.match.id}
          steps={[adding.step]}
          viewer="judge"
          doer={adding.by?.seats[0]?.seat}
          onClose={() => setAdding(null)}
        />
      )}
    </>
  );
}

export function Results({ teaching, query }: { teaching: Teaching; query: Query }): ReactNode {
  const path = withQuery(`/api/clubs/${useAddress().club}/moments`, { ...query, ...byRoleName });
  const reply = useApi<MomentList>(path, { refreshInterval });
  return <Await reply={reply}>{(list) => <Found list={list} teaching={teaching} />}</Await>;
}
