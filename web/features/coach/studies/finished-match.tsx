import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { foldRecord, type MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Teaching } from "../../../../services/engine/teaching/teaching.ts";
import type { FullMatch, MatchReply } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { useLazy } from "../../../shared/ui/lazy.ts";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { requiredContext } from "../../../shared/ui/required-context.ts";

const [CurrentTeaching, useTeaching] = requiredContext<Teaching>("<WithTeaching>");

/** Fetches the current game's teaching, which brings its rules. */
export function WithTeaching({ children }: { children: ReactNode }): ReactNode {
  const teaching = useLazy(useCurrentGame().teaching);
  return teaching ? <CurrentTeaching value={teaching}>{children}</CurrentTeaching> : <Loading />;
}

export function useRecord(match: FullMatch): { teaching: Teaching; record: MatchRecord } {
  const teaching = useTeaching();
  const record = useMemo(() => foldRecord(teaching.rules, match.events), [teaching, match]);
  return { teaching, record };
}

interface Props {
  id: string;
  children: (match: FullMatch) => ReactNode;
}

/** Reads a match's log for what is drawn within. */
export function FinishedMatch({ id, children }: Props): ReactNode {
  const t = useTranslations("lessons.chapter");
  const reply = useApi<MatchReply>(`/api/clubs/${useAddress().club}/matches/${id}`);
  return (
    <WithTeaching>
      <Await reply={reply}>
        {(match) =>
          match.over && match.view === "full" ? children(match) : <Notice>{t("reopened")}</Notice>
        }
      </Await>
    </WithTeaching>
  );
}
