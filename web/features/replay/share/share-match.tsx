import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { seatsUpTo } from "../../../../services/engine/contract.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { type Query, withQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Poster, PosterSeat, PosterSeats } from "../../../shared/share/poster.ts";
import { ShareButton } from "../../../shared/share/share-button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { seatNames } from "../../judge/seating/lineup.ts";

/** A step of the replay, and a viewer. */
interface View {
  readonly query: Query;
  /** Such as "Step 12 · Seat 7's view". Empty for the start, with everything in sight. */
  readonly words: string;
  /** Whether the roles and the result are to be kept out of the picture and the text. */
  readonly hidesOutcome: boolean;
}

interface Props {
  match: string;
  view?: View;
  compact?: boolean;
}

/** Who sat where, and nothing of how it went. */
function seatingOf({ seats: count, players, names }: FullMatch): PosterSeats {
  const nameAt = seatNames(players, names);
  const seats = seatsUpTo(count).map((seat): PosterSeat => {
    return { seat, name: nameAt[seat] ?? "", tone: "plain", role: "", notes: [], won: false };
  });
  return { kind: "seats", won: "", seats };
}

/** For a finished match, by its id. It is read afresh, so that a correction is in the picture. */
export function ShareMatch({ match: id, view, compact }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const day = useDay();
  const game = useCurrentGame();
  const path = `${useAddress().club}/matches/${id}`;

  async function poster(): Promise<Poster> {
    const match = await api<FullMatch>(`/api/clubs/${path}`);
    const recap = match.over ? (await game.recap.load())(match, say) : null;
    const board = say(game.boardName(match.board));
    const facts = [
      match.playedOn && day(match.playedOn),
      match.title ? board : say(game.name),
      match.kind !== "official" && t(`matches.kinds.${match.kind}`),
      match.bots && t("matches.kinds.bots"),
    ];
    const head = { title: match.title || board, subtitle: dotted(...facts) };
    if (view?.hidesOutcome) {
      return { ...head, verdict: { text: view.words, tone: "plain" }, blocks: [seatingOf(match)] };
    }
    if (!recap) {
      const text = t(match.stopped ? `matches.ended.${match.stopped}` : "matches.running");
      return { ...head, verdict: { text, tone: "plain" }, blocks: [seatingOf(match)] };
    }

    const names = seatNames(match.players, match.names);
    const seats = recap.seats.map((seat) => ({ ...seat, name: names[seat.seat] ?? "" }));
    const victory = game.victories[recap.winner];
    return {
      ...head,
      verdict: victory && { text: say(victory), tone: game.sideTone(recap.winner) },
      blocks: [
        { kind: "seats", won: t("matches.won"), seats },
        ...recap.chapters.filter(({ lines }) => lines.length > 0),
      ],
    };
  }

  return (
    <ShareButton
      poster={poster}
      compact={compact}
      path={withQuery(`/c/${path}`, view?.query ?? {})}
      opensAt={view?.words}
    />
  );
}
