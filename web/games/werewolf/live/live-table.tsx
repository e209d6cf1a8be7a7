import { Bot, Hourglass, WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { ballotsOf } from "../../../../services/games/werewolf/rules/day/ballots.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { current, isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { RoomSeat } from "../../../../services/rooms/replies.ts";
import { useRoom } from "../../../features/room/session.ts";
import { type Arrow, arrowsOf, ballotArrows, nightArrows } from "../table/arrows.ts";
import { Table, type TableProps } from "../table/table.tsx";
import { TableCentre } from "../table/table-centre.tsx";
import type { Knowledge } from "./knowledge.ts";
import { type LiveMatch, useLiveMatch } from "./use-live-match.ts";

/** What was last done, and at night all that has been done in it. */
export function latestArrows({ sights, state }: Knowledge): Arrow[] {
  if (isNight(state)) return nightArrows(state);
  const moves = (fact: Fact): boolean => !["moved-on", "paused", "resumed"].includes(fact.type);
  return arrowsOf(sights.findLast((facts) => facts.some(moves)) ?? []);
}

/** The choices that are held until the wait ends, as far as this device may see them. */
export function heldArrows({ turn, own: { state } }: LiveMatch): Arrow[] {
  const now = current(state);
  return (turn?.answers ?? []).flatMap(({ seat: from, facts, command }): Arrow[] => {
    if (command?.type === "vote" && now.name === "vote") {
      const ballots = ballotsOf(state, now, command.ballots ?? {});
      return ballotArrows(ballots.filter(({ voter }) => voter === from));
    }
    return arrowsOf(
      facts.flatMap((fact): Fact[] => {
        const act = fact.type === "acted" ? fact.act : fact.type === "passed" && fact.attempt;
        return act ? [{ type: "acted", act: { ...act, seats: [from] } }] : [];
      }),
    );
  });
}

/** For each seat: whether it is one's own, offline, played by a bot, or awaited. */
export function useStatuses(awaited: readonly Seat[]): TableProps["statuses"] {
  const t = useTranslations("room");
  const { room, seat: own } = useRoom();

  function statusOf({ seat, holder, name, online }: RoomSeat): ReactNode {
    const standIn = holder === "bot" && name !== null;
    const signs = [
      seat === own && (
        <b key="own" data-tone="info">
          {t("you")}
        </b>
      ),
      standIn && <Bot key="bot" role="img" aria-label={t("presence.bot")} />,
      !standIn && online === false && (
        <WifiOff key="offline" data-tone="danger" role="img" aria-label={t("presence.offline")} />
      ),
      awaited.includes(seat) && <Hourglass key="awaited" role="img" aria-label={t("awaited")} />,
    ].filter(Boolean);
    return signs.length > 0 ? signs : null;
  }

  return Object.fromEntries(room.seats.map((there) => [there.seat, statusOf(there)]));
}

/** A speaker has a sign of their own. */
export function awaitedIn({ turn }: LiveMatch): readonly Seat[] {
  return turn && turn.scene?.type !== "speech" ? turn.waitingFor : [];
}

type Props = Pick<TableProps, "state" | "arrows" | "pick"> & { awaited?: readonly Seat[] };

export function LiveTable({ awaited, ...props }: Props): ReactNode {
  const live = useLiveMatch();
  const statuses = useStatuses(awaited ?? awaitedIn(live));
  const { state } = props;
  return (
    <Table compact names={live.names} statuses={statuses} {...props}>
      <TableCentre frame={{ state, round: state.round, time: isNight(state) ? "night" : "day" }} />
    </Table>
  );
}
