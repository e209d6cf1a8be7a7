import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { FullMatch, MatchReply } from "../../../../services/matches/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { WithTeaching } from "./use-record.tsx";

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
