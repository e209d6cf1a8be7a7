"use client";

import { CalendarDays, Gavel, NotebookPen, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MatchKind } from "../../services/games/record/events.ts";
import { textLimits } from "../../services/games/text.ts";
import type { MatchDay } from "../../services/matches/days/replies.ts";
import { useAddress } from "../address/address.ts";
import { setQuery, useQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { mayJudge, useClub } from "../api/use-club.ts";
import { useDay } from "../i18n/day.ts";
import { daysPath, playerAt } from "../match-day/desk.ts";
import { useOuting } from "../match-day/outing.tsx";
import { MatchPoints } from "../seasons/points/match-points.tsx";
import { ShareMatch } from "../share/match/share-match.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { SelectField, TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Card, Page } from "../ui/page.tsx";
import { paperGame } from "./games.ts";
import styles from "./paper.module.css";
import { PaperForm } from "./paper-form.tsx";

const kinds = ["official", "friendly"] as const;

/** What was saved, with its points to confirm. The children lead on. */
function Saved({ match, children }: { match: string; children: ReactNode }): ReactNode {
  const t = useTranslations("paper");
  const { club } = useAddress();
  return (
    <>
      <Notice tone="success">{t("saved")}</Notice>
      <div className={styles.links}>
        {children}
        <ButtonLink icon={ScrollText} href={`/c/${club}/matches/${match}`}>
          {t("toMatch")}
        </ButtonLink>
        <ShareMatch match={match} />
      </div>
      <Card>
        <MatchPoints match={match} />
      </Card>
    </>
  );
}

function AtTable({ day }: { day: MatchDay }): ReactNode {
  const t = useTranslations();
  const dateOf = useDay();
  const { club } = useAddress();
  const query = useQuery(["sitting", "table", "match"]);
  const at = { sitting: Number(query.sitting), table: Number(query.table) };
  const sitting = day.sittings[at.sitting - 1];
  const table = sitting?.tables[at.table - 1];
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
  const cards = paperGame(day.game).cardsOf(sitting.setUp);
  return (
    <Page
      title={t("paper.title")}
      subtitle={[title, dateOf(day.playedOn), ...day.within].join(" · ")}
    >
      {query.match ? (
        <Saved match={query.match}>{back}</Saved>
      ) : (
        <PaperForm
          key={table.seats.join()}
          at={{ ...at, day: day.id }}
          title={title}
          game={day.game}
          seats={lineup.length}
          scored={day.fixture !== null}
          planned={{ lineup, board: sitting.board, cards }}
        />
      )}
    </Page>
  );
}

/** The season and the date stay for the next paper of the pile. */
function OnItsOwn(): ReactNode {
  const t = useTranslations();
  const { match } = useQuery(["match"]);
  const { outing, game, fields } = useOuting();
  const [title, setTitle] = useState("");
  const [kind, setKind] = useState<MatchKind>("official");
  const [sizes, setSizes] = useState<Record<string, number>>({});
  const { least, usual, most } = paperGame(game).seats;
  const seats = sizes[game] ?? usual;

  function next(): void {
    setTitle("");
    setQuery({ match: null });
  }

  return (
    <Page title={t("paper.title")} subtitle={t("paper.subtitle")}>
      {match ? (
        <Saved match={match}>
          <Button icon={NotebookPen} onClick={next}>
            {t("paper.another")}
          </Button>
        </Saved>
      ) : (
        <>
          <Card className={styles.outing}>
            {fields}
            <SelectField
              label={t("paper.seats")}
              value={seats}
              onChange={({ target }) => setSizes({ ...sizes, [game]: Number(target.value) })}
            >
              {Array.from({ length: most - least + 1 }, (_, index) => least + index).map((size) => (
                <option key={size}>{size}</option>
              ))}
            </SelectField>
            <SelectField
              label={t("newMatch.kind")}
              value={kind}
              onChange={({ target }) => setKind(target.value as MatchKind)}
            >
              {kinds.map((id) => (
                <option key={id} value={id}>
                  {t(`matches.kinds.${id}`)}
                </option>
              ))}
            </SelectField>
            <TextField
              label={t("newMatch.matchTitle")}
              placeholder={t("newMatch.matchTitleHint")}
              maxLength={textLimits.title}
              value={title}
              onChange={(event) => setTitle(event.target.value)}
            />
          </Card>
          <PaperForm
            key={game}
            at={outing && { ...outing, kind }}
            title={title.trim() || null}
            game={game}
            seats={seats}
            scored={outing?.fixture !== null}
          />
        </>
      )}
    </Page>
  );
}

export function PaperPage(): ReactNode {
  const t = useTranslations("newMatch");
  const { club } = useAddress();
  const { day } = useQuery(["day"]);
  // Read once: a change of seats meanwhile must not empty the form.
  const reply = useApi<MatchDay>(day ? daysPath(club, day) : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  const form = day ? <Await reply={reply}>{(read) => <AtTable day={read} />}</Await> : <OnItsOwn />;
  const refusal = <EmptyState icon={Gavel} title={t("judgesOnly")} hint={t("judgesOnlyHint")} />;
  return <Await reply={useClub()}>{(about) => (mayJudge(about) ? form : refusal)}</Await>;
}
