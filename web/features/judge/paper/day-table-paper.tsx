import { CalendarDays, NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { MatchDay } from "../../../../services/league/match-days/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useForget } from "../../../shared/forms/use-draft.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { playerAt } from "../../league/match-days/day.ts";
import { PaperForm } from "./paper-form.tsx";
import { Saved } from "./saved.tsx";

/** The paper of a table of a match day. */
export function DayTablePaper({ day }: { day: MatchDay }): ReactNode {
  const t = useTranslations();
  const dateOf = useDay();
  const { club } = useAddress();
  const query = useQuery(["sitting", "table", "match"]);
  const at = { sitting: Number(query.sitting), table: Number(query.table) };
  const sitting = day.sittings[at.sitting - 1];
  const table = sitting?.tables[at.table - 1];
  const draft = `paper/${day.id}/${at.sitting}/${at.table}`;
  const forget = useForget(draft);
  const hasMatch = Boolean(table?.match);

  // It may have been saved on another phone, or with a reply that was lost.
  useEffect(() => {
    if (hasMatch) forget();
  }, [hasMatch, forget]);

  const back = (
    <ButtonLink icon={CalendarDays} href={`/c/${club}/days/${day.id}?game=${query.sitting}`}>
      {t("matchDay.backToDay")}
    </ButtonLink>
  );
  if (!sitting || !table || (table.match && !query.match)) {
    return (
      <EmptyState icon={NotebookPen} title={t(table ? "paper.tableBegun" : "paper.noTable")}>
        {back}
      </EmptyState>
    );
  }

  const title = t("matchDay.matchTitle", at);
  const lineup = table.seats.map((id) => playerAt(day, id) ?? null);
  const game = pageGame(day.game);
  return (
    <Page
      title={t("paper.title")}
      subtitle={[title, dateOf(day.playedOn), ...day.within].join(" · ")}
    >
      {query.match ? (
        <Saved match={query.match}>{back}</Saved>
      ) : (
        <WithGamePart game={game} part={game.paper}>
          {(paper) => (
            <PaperForm
              draft={draft}
              at={{ ...at, day: day.id, seats: table.seats }}
              title={title}
              paper={paper}
              seats={lineup.length}
              scored={day.fixture !== null}
              planned={{ lineup, board: sitting.board, cards: paper.cardsOf(sitting.setUp) }}
            />
          )}
        </WithGamePart>
      )}
    </Page>
  );
}
