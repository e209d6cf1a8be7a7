import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import { victories } from "../../services/games/werewolf/words/names.ts";
import type { MatchReply } from "../../services/matches/replies.ts";
import { api } from "../api/client.ts";
import { useWording } from "../i18n/wording.ts";
import { Centrepiece } from "../replay/centrepiece.tsx";
import { useRoom } from "../room/session.ts";
import { seatNames } from "../table/seat-names.ts";
import { Table } from "../table/table.tsx";
import { usePlay } from "./use-play.ts";

/** Every card, face up. */
export function Outcome(): ReactNode {
  const t = useTranslations("live");
  const say = useWording();
  const { seat, link, room } = useRoom();
  const play = usePlay();
  const { state, sights } = play.own;
  // People change seats for the next match, so the names are those that the record has.
  const path = `/api/clubs/${room.club.slug}/matches/${room.match?.id}`;
  const { data } = useSWRImmutable(
    ["outcome", path],
    () => {
      return api<MatchReply>(path, { key: link.pass.key });
    },
    { shouldRetryOnError: false },
  );
  const names = data ? seatNames(data.players, data.names) : play.names;
  const played = sights.flat().some(({ type }) => type === "dealt");
  if (!state.ending) return null;
  const { winner, winners } = state.ending;
  return (
    <>
      <h2>
        {say(victories[winner])}
        {seat !== null && played && ` · ${t(winners.includes(seat) ? "won" : "lost")}`}
      </h2>
      <Table compact state={state} names={names}>
        <Centrepiece frame={{ state, round: state.round, time: "day" }} />
      </Table>
    </>
  );
}
