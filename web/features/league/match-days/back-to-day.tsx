import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DayList } from "../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { daysPath } from "./day.ts";

interface Props {
  primary?: boolean;
  children: ReactNode;
}

/** In a console, once its match is over: the way back to its match day, or else the children. */
export function BackToDay({ primary, children }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const { club, match } = useAddress();
  const day = useApi<DayList>(withQuery(daysPath(club), { match })).data?.days[0];
  if (!day) return children;
  return (
    <ButtonLink variant={primary ? "primary" : "plain"} href={`/c/${club}/days/${day.id}`}>
      {t("backToDay")}
    </ButtonLink>
  );
}
