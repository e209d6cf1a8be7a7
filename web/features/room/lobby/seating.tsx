import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { RoomSeat } from "../../../../services/rooms/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { SeatDialog } from "../hosting/seat-dialog.tsx";
import { useRoom } from "../session.ts";
import { JoinForm } from "./join-form.tsx";
import { SeatList } from "./seat-list.tsx";
import { useJoining } from "./use-joining.ts";

function isFree({ holder }: RoomSeat): boolean {
  return holder === null || holder === "bot";
}

/** A tap on a seat opens it for the host, moves a player there, and marks it for a newcomer. */
export function Seating(): ReactNode {
  const t = useTranslations("room.lobby");
  const { room, seat: own, host, judge, watching } = useRoom();
  const move = useAction(useJoining().move);
  const [tapped, setTapped] = useState<Seat | null>(null);
  const wanted = !host && room.seats.some((there) => there.seat === tapped && isFree(there));
  const taken = room.seats.filter(({ holder }) => holder !== null).length;
  const guestHint = own === null ? "tapToChoose" : "tapToMove";
  const hint = host ? "tapToManage" : guestHint;

  const leave = own !== null && (
    <Button variant="quiet" icon={LogOut} disabled={move.busy} onClick={() => move.run(null)}>
      {t("leave")}
    </Button>
  );
  return (
    <>
      {own === null && !judge && !watching && <JoinForm wanted={wanted ? tapped : null} />}
      <Card
        title={t("seats", { taken, seats: room.seats.length })}
        subtitle={!watching && t(hint)}
        actions={leave}
      >
        <ErrorNotice error={move.error} />
        <SeatList
          chosen={wanted ? tapped : null}
          mayTap={(there) => !watching && there.seat !== own && (host || isFree(there))}
          onTap={(seat) => (host || own === null ? setTapped(seat) : move.run(seat))}
        />
      </Card>
      {host && tapped !== null && <SeatDialog seat={tapped} onClose={() => setTapped(null)} />}
    </>
  );
}
