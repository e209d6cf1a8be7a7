import { History } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SeatingContext } from "../../../shared/people/seating.tsx";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { EarlierReplays } from "../earlier-replays.tsx";
import { RoomActions } from "../hosting/room-actions.tsx";
import { StartButton } from "../hosting/start-button.tsx";
import { RoomHeader } from "../play/header.tsx";
import { Notices } from "../play/notices.tsx";
import { VoiceOffer } from "../play/voice-switch.tsx";
import shared from "../room.module.css";
import { useRoom } from "../session.ts";
import { useRecordedMatch } from "../use-recorded-match.ts";
import { Invitation } from "./invitation.tsx";
import styles from "./lobby.module.css";
import { Seating } from "./seating.tsx";

/** To the match that has just ended, for those whom it opens to. */
function ReplayLink(): ReactNode {
  const t = useTranslations("room");
  const { club, match } = useRoom().room;
  const { data, error } = useRecordedMatch();
  if (error && !error.passing) return <p className={shared.note}>{t("noReplay")}</p>;
  if (!data && !error) return null;
  return (
    <ButtonLink icon={History} href={`/c/${club.slug}/matches/${match?.id}`}>
      {t("replay")}
    </ButtonLink>
  );
}

/** The faces are those of the match, since people change seats for the next. */
function Closing({ fresh }: { fresh: boolean }): ReactNode {
  const { room, game } = useRoom();
  const players = useRecordedMatch().data?.players ?? room.seats;
  return (
    <section className={styles.closing}>
      <SeatingContext value={players}>
        <game.Outcome fresh={fresh} />
      </SeatingContext>
      <ReplayLink />
    </section>
  );
}

function RoomDetails(): ReactNode {
  const t = useTranslations();
  const { room, game, host } = useRoom();
  const { judged } = room.settings;
  return (
    <Card title={t("room.lobby.particulars")}>
      <p className={shared.tags}>
        <Tag>{t(`matches.kinds.${room.kind}`)}</Tag>
        {game.Announcer && <Tag>{t(room.together ? "room.plan.together" : "room.plan.apart")}</Tag>}
        <Tag>{judged ? t("room.lobby.judge", { name: room.hostName }) : t("room.plan.led")}</Tag>
      </p>
      <game.SetUpSummary setUp={room.setUp} />
      {host && room.together && !judged && <VoiceOffer />}
      {host && <RoomActions />}
    </Card>
  );
}

/** The room between matches. */
export function Lobby({ sawPlay }: { sawPlay: boolean }): ReactNode {
  const t = useTranslations("room");
  const say = useWording();
  const { room, host, seat, watching } = useRoom();
  const { boardName } = useCurrentGame();
  const status = room.match?.status;
  const invitation = (
    <Card>
      <Invitation />
    </Card>
  );
  // Whoever calls the others in needs it first, until they have come.
  const invites = (host || watching) && !status;
  return (
    <div className={styles.lobby} data-television={watching && room.together ? "" : undefined}>
      <RoomHeader when={room.club.name} title={room.title ?? say(boardName(room.board))} />
      <Notices />
      <main className={styles.columns}>
        {status === "over" && <Closing fresh={sawPlay} />}
        <div>
          {status && status !== "over" && (
            <Card>
              <Notice>{t("lobby.brokenOff")}</Notice>
              <ReplayLink />
            </Card>
          )}
          {invites && invitation}
          {!invites && <Seating />}
        </div>
        <div>
          {invites && <Seating />}
          <RoomDetails />
          {!watching && <EarlierReplays code={room.code} but={room.match?.id} />}
          {!invites && invitation}
        </div>
      </main>
      {(host || seat !== null) && (
        <footer className={styles.foot}>
          {host ? (
            <StartButton />
          ) : (
            <p>{t("lobby.waiting", { seat: seat ?? 0, name: room.hostName })}</p>
          )}
        </footer>
      )}
    </div>
  );
}
