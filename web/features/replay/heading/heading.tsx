import { Gavel, PencilLine, Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isEnded } from "../../../../services/engine/history/status.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { TabTitle } from "../../../shared/ui/page.tsx";
import {
  BotsTag,
  KindTag,
  RestoredTag,
  ResultTag,
  UnfinishedTag,
} from "../../club/match-list/match-tags.tsx";
import { BackToRoom } from "../../room/back-to-room.tsx";
import { useRoomOf } from "../../room/use-room-of.ts";
import { ShareStep } from "../share/share-step.tsx";
import type { ReplayCursor } from "../timeline/use-cursor.ts";
import styles from "./heading.module.css";
import { UnspoiledButton, ViewerChoice } from "./perspective.tsx";

interface Props {
  match: MatchReply;
  cursor: ReplayCursor;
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
      {room?.playing && !ended && (
        <ButtonLink variant="primary" icon={Smartphone} href={room.address}>
          {t("room.list.toRoom")}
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
