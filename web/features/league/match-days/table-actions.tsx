import { Calculator, Eye, Gavel, NotebookPen, RotateCcw, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DayTable, MatchProgress } from "../../../../services/league/match-days/replies.ts";
import type { TableKey } from "../../../../services/league/match-days/requests.ts";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ShareMatch } from "../../replay/share/share-match.tsx";
import { MatchPoints } from "../points/match-points.tsx";
import { useShownDay } from "./day.ts";
import styles from "./match-day.module.css";
import { OpenConsole } from "./open-console.tsx";

interface Props {
  at: TableKey;
  table: DayTable;
}

function Before({ at, mayOpen }: { at: TableKey; mayOpen: boolean }): ReactNode {
  const t = useTranslations("matchDay");
  const { club, day } = useShownDay();
  return (
    <>
      {mayOpen && <OpenConsole club={club} day={day.id} at={at} />}
      <ButtonLink icon={NotebookPen} href={withQuery(`/c/${club}/paper`, { day: day.id, ...at })}>
        {t("paper")}
      </ButtonLink>
    </>
  );
}

function Points({ at, match }: { at: TableKey; match: MatchProgress }): ReactNode {
  const t = useTranslations("matchDay");
  const { club, organises } = useShownDay();
  const open = useQuery(["match"]).match === match.id;
  const isDue = organises && !match.confirmed;

  function close(): void {
    setQuery({ game: at.sitting, match: null });
    void refresh(`/api/clubs/${club}/`);
  }

  return (
    <>
      <Button
        variant={isDue ? "primary" : "plain"}
        icon={Calculator}
        onClick={() => setQuery({ match: match.id })}
      >
        {t(isDue ? "pointsAndConfirm" : "points")}
      </Button>
      {open && (
        <Dialog title={t("points")} onClose={close}>
          <MatchPoints match={match.id} />
        </Dialog>
      )}
    </>
  );
}

/** What comes next at this table, for this reader. */
export function TableActions({ at, table: { judge, match } }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const { club, day, organises, tap } = useShownDay();
  const me = useMe().data?.account?.id;
  const isOwn = organises && judge?.id === me;
  const page = `/c/${club}/matches/${match?.id}`;

  function actions(): ReactNode {
    if (!match) return organises && <Before at={at} mayOpen={isOwn || !judge} />;
    if (match.void && organises) {
      return (
        <Button icon={RotateCcw} onClick={() => tap({ type: "replay", ...at })}>
          {t("playAgain")}
        </Button>
      );
    }
    const running = !match.over && !match.void;
    if (running && isOwn) {
      return (
        <ButtonLink variant="primary" icon={Gavel} href={`${page}/judge`}>
          {t("backToConsole")}
        </ButtonLink>
      );
    }
    if (running)
      return (
        <ButtonLink icon={Eye} href={page}>
          {t("watch")}
        </ButtonLink>
      );
    return (
      <>
        {day.fixture && !match.void && <Points at={at} match={match} />}
        <ButtonLink icon={ScrollText} href={page}>
          {t(match.resultOnly ? "result" : "replay")}
        </ButtonLink>
        {match.over && <ShareMatch match={match.id} />}
      </>
    );
  }

  const awaitsPoints = match?.over && !match.void && !match.confirmed && day.fixture !== null;
  const isDue = match?.over ? organises && awaitsPoints : isOwn || (organises && !judge);
  return (
    <div className={styles.next} data-due={isDue ? "" : undefined}>
      {actions()}
    </div>
  );
}
