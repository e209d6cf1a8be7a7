import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Paging } from "../../../../services/statistics/replies.ts";
import { Pager } from "../../../shared/ui/pager.tsx";
import { TypedFilter } from "../../club/match-list/match-filters.tsx";

// What every list of players has.

export function NameSearch(): ReactNode {
  const label = useTranslations("players")("search");
  return (
    <TypedFilter
      name="search"
      type="search"
      label={label}
      placeholder={label}
      maxLength={120}
      hideLabel
    />
  );
}

export function PlayerPager({ list }: { list: Paging & { total: number } }): ReactNode {
  const t = useTranslations("players");
  return <Pager list={list} back={t("previous")} on={t("next")} />;
}
