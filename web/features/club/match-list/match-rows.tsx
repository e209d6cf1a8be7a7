import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isEnded } from "../../../../services/engine/history/status.ts";
import type { ListedMatch, ListedSeat } from "../../../../services/matches/replies.ts";
import { useClubGames } from "../../../games/club-games.tsx";
import { pageGame } from "../../../games/index.ts";
import { useCurrentGame, WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useMe } from "../../../shared/api/use-me.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useAllLazy } from "../../../shared/ui/lazy.ts";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { useRoomOf } from "../../room/use-room-of.ts";
import styles from "./match-rows.module.css";
import { BotsTag, KindTag, ResultTag, UnfinishedTag } from "./match-tags.tsx";
import { SeatFaces } from "./seat-faces.tsx";

function Part({ own }: { own: ListedSeat }): ReactNode {
  const { seat, role, side, won } = own;
  const t = useTranslations("matches");
  const say = useWording();
  const game = useCurrentGame();
  if (role === null || side === null) return null;
  return (
    <>
      <Tag tone={game.sideTone(side)}>{t("part", { seat, role: say(game.roleName(role)) })}</Tag>
      <Tag tone={won ? "success" : "plain"}>{t(won ? "won" : "lost")}</Tag>
    </>
  );
}

interface RowOptions {
  /** With a player's id, each row says what that player was, and whether they won. */
  player?: string;
  /** Says nothing of how a match went, and opens it unspoiled. */
  unspoiled?: boolean;
}

function MatchRow({ match, player, unspoiled }: RowOptions & { match: ListedMatch }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const day = useDay();
  const address = `/c/${useAddress().club}/matches/${match.id}`;
  const account = useMe().data?.account;
  const mine = match.judge !== null && account?.id === match.judge.id;
  const room = useRoomOf(match.id);
  const toRoom = useTranslations("room.list")("toRoom");
  const resultOnly = useTranslations("spreadsheets.result")("tag");
  const game = useCurrentGame();
  const board = say(game.boardName(match.board));
  const own = match.table.find((seat) => player && seat.player?.id === player);
  const playsSeveral = useClubGames().length > 1;
  const resultHidden = unspoiled && match.over;
  const ended = isEnded(match);
  const outcome = own ? <Part own={own} /> : <ResultTag winner={match.winner} />;
  const facts = [
    match.playedOn ? day(match.playedOn) : t("undated"),
    playsSeveral && say(game.name),
    match.title && board,
    match.resultOnly && resultOnly,
    !resultHidden && match.round > 0 && t(ended ? "rounds" : "round", { round: match.round }),
  ];
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <Link href={unspoiled ? `${address}?unspoiled=1` : address} className={styles.title}>
          {match.title ?? board}
        </Link>
        <p>{dotted(...facts)}</p>
        <SeatFaces seats={match.table} bots={match.bots} />
      </div>
      <div className={styles.tags}>
        {match.over ? !resultHidden && outcome : <UnfinishedTag match={match} />}
        {match.kind !== "official" && <KindTag kind={match.kind} />}
        {match.bots && <BotsTag />}
        {!ended && (mine || room?.playing) && (
          <ButtonLink
            variant="primary"
            icon={Play}
            href={room?.playing ? room.address : `${address}/judge`}
            className={styles.resume}
          >
            {room?.playing ? toRoom : t("resume")}
          </ButtonLink>
        )}
      </div>
    </li>
  );
}

export function MatchRows({
  matches,
  ...options
}: RowOptions & { matches: readonly ListedMatch[] }): ReactNode {
  // The rows of all the games appear together.
  if (!useAllLazy(matches.map(({ game }) => pageGame(game).names))) return <Loading />;
  return (
    <ul className={styles.rows}>
      {matches.map((match) => (
        <WithGame key={match.id} game={pageGame(match.game)}>
          <MatchRow match={match} {...options} />
        </WithGame>
      ))}
    </ul>
  );
}
