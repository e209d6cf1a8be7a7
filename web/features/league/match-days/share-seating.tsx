import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DaySitting, DayTable } from "../../../../services/league/match-days/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Poster, PosterChapter, PosterSeats } from "../../../shared/share/poster.ts";
import { ShareButton } from "../../../shared/share/share-button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { playerAt, teamAt, useShownDay } from "./day.ts";
import { useWhen } from "./schedule/use-when.ts";

/** Who sits where, for the players' chat. */
export function ShareSeating({ sitting }: { sitting: DaySitting }): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const { boardName } = useCurrentGame();
  const { club, day } = useShownDay();
  const when = useWhen()(day);
  const { number, board, tables, bench } = sitting;

  function seatsOf({ judge, seats }: DayTable, index: number): PosterSeats {
    const names = [
      t("matchDay.table", { number: index + 1 }),
      judge && t("matchDay.judgedBy", { name: judge.name }),
    ];
    const seated = seats.map((id, place) => {
      const player = playerAt(day, id);
      const who = { player, team: teamAt(day, player?.team), name: player?.name ?? "" };
      const role = player ? "" : t("matchDay.vacant");
      return { ...who, seat: place + 1, tone: "plain" as const, role, notes: [], won: false };
    });
    return { kind: "seats", title: dotted(...names), won: "", seats: seated };
  }

  function poster(): Poster {
    const text = bench.map((id) => playerAt(day, id)?.name).join(t("matches.comma"));
    const idle: PosterChapter = {
      kind: "chapter",
      title: t("matchDay.bench"),
      night: false,
      lines: [{ text }],
    };
    const facts = [when.date, when.time, day.place, ...day.within, say(boardName(board))];
    return {
      title: t("matchDay.seatingOf", { number }),
      subtitle: dotted(...facts),
      blocks: [...tables.map(seatsOf), ...(text ? [idle] : [])],
    };
  }

  const path = `/c/${club}/days/${day.id}?game=${number}`;
  return <ShareButton poster={poster} path={path} label={t("matchDay.shareSeating")} />;
}
