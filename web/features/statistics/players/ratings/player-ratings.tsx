import { Medal } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerRatings as Ratings } from "../../../../../services/statistics/ratings/replies.ts";
import { useQuery } from "../../../../shared/address/query.ts";
import { EmptyState } from "../../../../shared/ui/empty-state.tsx";
import { Filtered } from "../../filters.tsx";
import { RatingText } from "../../rate-text.tsx";
import shared from "../../statistics.module.css";
import { Updating } from "../../updating.tsx";
import { usePlayerReply } from "../use-player.ts";
import { History } from "./history.tsx";
import { SideChoice, useSide } from "./sides.tsx";

export function PlayerRatings(): ReactNode {
  const t = useTranslations("people.ratings");
  const { side, nameOf } = useSide();
  const query = useQuery(["page"]);
  const reply = usePlayerReply<Ratings>("ratings", { ...query, side, pageSize: 100 });

  function shown(own: Ratings): ReactNode {
    if (own.ratings.length === 0 && !own.updating) {
      return <EmptyState icon={Medal} title={t("none")} hint={t("noneHint")} />;
    }
    const total = own.ratings.find((each) => each.side === side)?.matches ?? 0;
    return (
      <>
        <Updating reply={own} />
        <ul className={shared.tiles}>
          {own.ratings.map((rating) => (
            <li key={rating.side} className={shared.tile}>
              {nameOf(rating.side)} <RatingText rating={rating} look="large" withInterval />
              <span className={shared.hint}>{t("standing", { ...rating })}</span>
            </li>
          ))}
        </ul>
        <SideChoice />
        <History history={own.history} list={{ ...own, total }} />
        <p className={shared.hint}>{t("legend")}</p>
      </>
    );
  }

  return (
    <Filtered reply={reply} filter={query}>
      {shown}
    </Filtered>
  );
}
