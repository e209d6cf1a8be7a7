import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import { victories } from "../../../services/games/sanguosha/words/names.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { api } from "../../api/client.ts";
import { useWording } from "../../i18n/wording.ts";
import { useRoom } from "../../room/session.ts";
import { seatNames } from "../../table/seat-names.ts";
import { arrowsOf } from "../table/arrows.ts";
import { Table } from "../table/table.tsx";
import { latestFacts } from "./latest.ts";
import { usePlay } from "./use-play.ts";

/** The table as it ended, with every identity and the last blow. */
export function Outcome(): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const { seat, link, room } = useRoom();
  const { state, facts, names } = usePlay();
  // People change seats for the next match, so the names are those that the record has.
  const path = `/api/clubs/${room.club.slug}/matches/${room.match?.id}`;
  const { data } = useSWRImmutable(
    ["outcome", path],
    () => api<MatchReply>(path, { key: link.pass.key }),
    { shouldRetryOnError: false },
  );
  if (!state.ending) return null;
  const { winner, winners } = state.ending;
  const recorded = data ? seatNames(data.players, data.names) : names;
  const played = seat !== null && recorded[seat] === names[seat] && winner !== "draw";
  return (
    <>
      <h2>
        {say(victories[winner])}
        {played && ` · ${t(winners.includes(seat) ? "live.won" : "live.lost")}`}
      </h2>
      <Table
        state={state}
        names={recorded}
        viewer={seat ?? undefined}
        arrows={arrowsOf(latestFacts(facts).slice(-2))}
        marks={Object.fromEntries(winners.map((one) => [one, t("cardPlay.winner")]))}
      />
    </>
  );
}
