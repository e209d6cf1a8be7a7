import { PencilLine, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type {
  MatchPointsReply,
  MatchPoints as Points,
  SeatPoints,
} from "../../../../services/league/points/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { Button, ButtonLink, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { useSheet } from "../awards/use-sheet.ts";
import { type ShownAwards, UnplacedAwards, WithAwards } from "../awards/with-awards.tsx";
import { LeftOutTag } from "../seasons/left-out-tag.tsx";
import { ShownSeason, useSeason, useSeasonReply, write } from "../seasons/season.ts";
import shared from "../seasons/seasons.module.css";
import { seasonName, useMatchName } from "../words.ts";
import { Confirmation } from "./confirmation.tsx";
import { type EntryChoice, EntryDialog } from "./entry-dialog.tsx";
import { EntryList } from "./ledger/entry-list.tsx";
import { PlaceForm } from "./place-form.tsx";
import styles from "./points.module.css";
import { SeatRow } from "./seat.tsx";
import { StatusTag, usePlaceName } from "./status.tsx";

function Heading({ match }: { match: Points }): ReactNode {
  const t = useTranslations("seasons");
  const day = useDay();
  const matchName = useMatchName();
  const placeName = usePlaceName();
  const { season, club, mayRun } = useSeason();
  const [moving, setMoving] = useState(false);
  const close = (): void => setMoving(false);
  return (
    <div className={styles.heading}>
      <div>
        <b>{matchName(match)}</b> <StatusTag status={match.status} />{" "}
        <LeftOutTag reason={match.leftOut} />
        <p className={shared.hint}>
          <Link href={`/c/${club}/seasons/${season.id}`}>{seasonName(season)}</Link>
          {placeName(match) && ` · ${placeName(match)}`}
        </p>
        <p className={shared.hint}>{day(match.day)}</p>
      </div>
      {mayRun && (
        <IconButton icon={PencilLine} label={t("placing.move")} onClick={() => setMoving(true)} />
      )}
      {moving && (
        <Dialog title={t("placing.move")} onClose={close}>
          <PlaceForm match={match.id} game={season.game} placed={match} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}

function Further({ match }: { match: Points }): ReactNode {
  const t = useTranslations("seasons.points");
  const { club, mayRun } = useSeason();
  const isThere = useAddress().match === match.id;
  const [dropping, setDropping] = useState(false);
  const drop = (): Promise<void> =>
    write("DELETE", `/api/clubs/${club}/matches/${match.id}/given-points`);
  return (
    <div className={shared.buttons}>
      {!isThere && (
        <ButtonLink icon={Play} href={`/c/${club}/matches/${match.id}`}>
          {t("toMatch")}
        </ButtonLink>
      )}
      {mayRun && match.seats.some(({ given }) => given) && (
        <Button onClick={() => setDropping(true)}>{t("drop")}</Button>
      )}
      {dropping && (
        <Confirm
          title={t("drop")}
          verb={t("drop")}
          onConfirm={drop}
          onClose={() => setDropping(false)}
        >
          {t("dropHint")}
        </Confirm>
      )}
    </div>
  );
}

interface PlacedProps {
  match: Points;
  seat: number | undefined;
  awards: ShownAwards | undefined;
}

function PlacedPoints({ match, seat: chosen, awards }: PlacedProps): ReactNode {
  const t = useTranslations("seasons.points");
  const [judged, setJudged] = useState<{ seat: SeatPoints; choice: EntryChoice } | null>(null);
  const { status, seats, changed } = match;
  return (
    <>
      <Heading match={match} />
      {(status === "running" || status === "void") && <Notice>{t(`${status}Hint`)}</Notice>}
      {changed && <Notice>{t("changed")}</Notice>}
      {seats.some(({ given }) => given) && <Notice>{t("givenHint")}</Notice>}
      {awards?.cards}
      <ul className={shared.list} hidden={seats.length === 0}>
        {seats.map((seat) => (
          <li key={seat.seat}>
            <SeatRow
              match={match}
              seat={seat}
              sheet={awards?.sheet}
              chosen={seat.seat === chosen}
              onJudge={(choice) => setJudged({ seat, choice })}
            />
          </li>
        ))}
      </ul>
      <EntryList entries={match.entries} inMatch />
      <Further match={match} />
      <Confirmation match={match} judging={awards?.judging} />
      {judged && <EntryDialog matchId={match.id} {...judged} onClose={() => setJudged(null)} />}
    </>
  );
}

interface Props {
  match: string;
  /** The seat whose lines are open at first. */
  seat?: number;
  /** Where the page behind has the awards already. */
  withoutAwards?: boolean;
}

/** A match's points, line by line, with all that a judge may do to them. */
export function MatchPoints({ match, seat, withoutAwards }: Props): ReactNode {
  const t = useTranslations("seasons.placing");
  const club = useClub().data;
  const reply = useApi<MatchPointsReply>(
    `/api/clubs/${useAddress().club}/matches/${encodeURIComponent(match)}/points`,
  );
  const seasonReply = useSeasonReply(reply.data?.placed?.seasonId);
  const { data, isLoading } = useSheet(withoutAwards ? null : match);
  const sheet = data?.sheet;

  function content({ game, placed }: MatchPointsReply, awards?: ShownAwards): ReactNode {
    if (!placed) {
      return (
        <>
          {awards && <UnplacedAwards match={match} awards={awards} />}
          <p className={shared.hint}>{t("outside")}</p>
          {club && mayJudge(club) && <PlaceForm match={match} game={game} placed={null} />}
        </>
      );
    }
    return (
      <Await reply={seasonReply}>
        {(season) => (
          <ShownSeason value={season}>
            <PlacedPoints match={placed} seat={seat} awards={awards} />
          </ShownSeason>
        )}
      </Await>
    );
  }

  return (
    <div className={styles.points}>
      <Await reply={reply}>
        {(points) => {
          if (isLoading && !data) return <Loading />;
          if (!sheet) return content(points);
          return (
            <WithAwards match={match} sheet={sheet}>
              {(awards) => content(points, awards)}
            </WithAwards>
          );
        }}
      </Await>
    </div>
  );
}
