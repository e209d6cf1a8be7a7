import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { AwardCards } from "./award-cards.tsx";
import { AwardPicker } from "./award-picker.tsx";
import { heldIn } from "./picks.ts";
import { SeatGrid } from "./seat-grid.tsx";
import { type Judging, useJudging } from "./use-judging.ts";

export interface ShownAwards {
  readonly sheet: AwardSheet;
  /** For a judge, unless the season is closed. */
  readonly judging: Judging | undefined;
  readonly cards: ReactNode;
}

interface Props {
  match: string;
  sheet: AwardSheet;
  children: (awards: ShownAwards) => ReactNode;
}

/** The awards of a match outside its console: to read, and for a judge to decide. */
export function WithAwards({ match, sheet, children }: Props): ReactNode {
  const t = useTranslations("awards");
  const club = useClub().data;
  const own = useJudging(match, sheet);
  const judging = club && mayJudge(club) && !sheet.place?.season.closed ? own : undefined;
  const cards = (
    <>
      {judging && sheet.status === "outdated" && <Notice tone="warning">{t("outdated")}</Notice>}
      <AwardCards sheet={sheet} judging={judging} />
      {judging && <AwardPicker sheet={sheet} judging={judging} />}
    </>
  );
  return children({ sheet, judging, cards });
}

/** For a match in no season, which has no points. */
export function UnplacedAwards({
  match,
  awards,
}: {
  match: string;
  awards: ShownAwards;
}): ReactNode {
  const t = useTranslations("awards");
  const { sheet, judging, cards } = awards;
  return (
    <>
      {cards}
      {judging && !judging.settled && (
        <Button icon={Check} busy={judging.confirm.busy} onClick={() => judging.confirm.run()}>
          {t("confirm")}
        </Button>
      )}
      <ErrorNotice error={judging?.confirm.error} />
      {sheet.measure && <SeatGrid match={match} sheet={sheet} picks={heldIn(sheet)} />}
    </>
  );
}
