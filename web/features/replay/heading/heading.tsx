import { ChevronDown, Eye, EyeOff, Gavel, PencilLine, Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { seatsUpTo } from "../../../../services/engine/contract.ts";
import { isEnded } from "../../../../services/engine/history/status.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, ButtonLink, buttonClass } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { TabTitle } from "../../../shared/ui/page.tsx";
import {
  BotsTag,
  KindTag,
  RestoredTag,
  ResultTag,
  UnfinishedTag,
} from "../../club/match-list/match-tags.tsx";
import { namesAtTable } from "../../judge/seating/lineup.ts";
import { MatchMvp } from "../../league/awards/match-mvp.tsx";
import { BackToRoom } from "../../room/back-to-room.tsx";
import { useRoomOf } from "../../room/use-room-of.ts";
import { ShareStep } from "../share/share-step.tsx";
import { parseViewer } from "../timeline/navigation.ts";
import type { Cursor } from "../timeline/use-cursor.ts";
import styles from "./heading.module.css";

interface PerspectiveProps {
  match: MatchReply;
  cursor: Cursor;
}

function ViewerChoice({ match, cursor }: PerspectiveProps): ReactNode {
  const t = useTranslations("replay.viewer");
  const names = namesAtTable(match);
  const seats = seatsUpTo(match.seats);

  function choose(name: string): void {
    const viewer = parseViewer(name, match.seats) ?? "judge";
    cursor.setPerspective({ viewer, unspoiled: cursor.unspoiled && viewer !== "judge" });
  }

  const { viewer } = cursor;
  const [kind, seat] = typeof viewer === "number" ? (["seat", viewer] as const) : [viewer, 0];
  // The select lies unseen over a label that is short enough for a phone's heading.
  return (
    <span className={buttonClass({}, styles.viewer)}>
      <Eye />
      <span aria-hidden="true">{t(kind, { seat })}</span>
      <span aria-hidden="true">{t(`short.${kind}`, { seat })}</span>
      <ChevronDown />
      <select
        aria-label={t("title")}
        value={viewer}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="judge">{t("judge")}</option>
        <option value="spectator">{t("spectator")}</option>
        {seats.map((each) => (
          <option key={each} value={each}>
            {dotted(t("seat", { seat: each }), names[each])}
          </option>
        ))}
      </select>
    </span>
  );
}

function UnspoiledButton({ cursor }: Pick<PerspectiveProps, "cursor">): ReactNode {
  const t = useTranslations("replay");
  const unspoiled = !cursor.unspoiled;
  const unseated = unspoiled ? "spectator" : "judge";
  const viewer = typeof cursor.viewer === "number" ? cursor.viewer : unseated;
  return (
    <Button
      icon={EyeOff}
      aria-pressed={cursor.unspoiled}
      onClick={() => cursor.setPerspective({ viewer, unspoiled })}
    >
      {t("unspoiled")}
    </Button>
  );
}

interface Props {
  match: MatchReply;
  cursor: Cursor;
  winner: string | undefined;
}

export function Heading({ match, cursor, winner }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const day = useDay();
  const { club } = useAddress();
  const room = useRoomOf(match.id);
  const board = say(useCurrentGame().boardName(match.board));
  const ended = isEnded(match);
  const title = match.title || board;
  const facts = (date: string | null): string => {
    return dotted(date, match.title && board);
  };

  return (
    <header className={styles.heading}>
      <TabTitle title={title} />
      <div className={styles.titles}>
        <h1>{title}</h1>
        <p>
          {winner && <ResultTag winner={winner} />}
          {!match.over && <UnfinishedTag match={match} />}
          {match.restored && <RestoredTag />}
          {/* With bots it counts in no figure, whatever its kind. */}
          {(match.bots ? match.kind === "void" : match.kind !== "official") && (
            <KindTag kind={match.kind} />
          )}
          {match.bots && <BotsTag />}
          <span className={styles.facts}>{facts(match.playedOn && day(match.playedOn))}</span>
          <span className={styles.brief}>{match.playedOn ?? facts(null)}</span>
        </p>
      </div>
      {winner && !cursor.unspoiled && <MatchMvp match={match.id} className={styles.awards} />}
      {room?.playing && !ended && (
        <ButtonLink variant="primary" icon={Smartphone} href={room.address}>
          {t("replay.links.toRoom")}
        </ButtonLink>
      )}
      {!room?.playing && match.may.judge && !ended && (
        <ButtonLink variant="primary" icon={Gavel} href={`/c/${club}/matches/${match.id}/judge`}>
          {t("matches.resume")}
        </ButtonLink>
      )}
      {ended && (
        <div className={styles.back}>
          <BackToRoom match={match.id} />
        </div>
      )}
      {match.over && match.may.edit && (
        <ButtonLink
          className={styles.correct}
          icon={PencilLine}
          href={`/c/${club}/matches/${match.id}/judge`}
        >
          {t("replay.correct")}
        </ButtonLink>
      )}
      {ended && <ViewerChoice match={match} cursor={cursor} />}
      {match.view === "full" && <UnspoiledButton cursor={cursor} />}
      {ended && <ShareStep match={match.id} cursor={cursor} />}
    </header>
  );
}
