import { Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import useSWR from "swr";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { RoomInfo, RoomSeat, SeatRequestReply } from "../../../../services/rooms/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import styles from "../room.module.css";
import { useRoom } from "../session.ts";
import { SeatList } from "./seat-list.tsx";

/** At night nobody is told who is online. A bot that stands in leaves the seat its name. */
function mayBeLost({ holder, name, online }: RoomSeat): boolean {
  return online !== true && (holder === "phone" || (holder === "bot" && name !== null));
}

interface Asking {
  readonly request: SeatRequestReply | null;
  readonly declined: boolean;
  ask(seat: Seat): Promise<void>;
}

/** The request outlasts a reload. Once the room stops listing it, its key tells how it was answered. */
function useAsking(): Asking {
  const { room, guestPath, setKey } = useRoom();
  const name = `seat-request.${room.code}`;
  const [stored, setStored] = useState(() => readStored(name));
  const request: SeatRequestReply | null = stored ? JSON.parse(stored) : null;
  const isListed = ({ seatRequests }: RoomInfo["room"]): boolean => {
    return seatRequests.some(
      ({ seat, digits }) => seat === request?.seat && digits === request.digits,
    );
  };
  const key = request?.key ?? null;
  const { data } = useSWR(
    key && [guestPath, key, isListed(room)],
    () => api<RoomInfo>(guestPath, { key }),
    {
      dedupingInterval: 0,
    },
  );
  const answered = data !== undefined && !isListed(data.room);
  const allowed = answered && data.ownSeat === request?.seat;

  useEffect(() => {
    if (answered) writeStored(name, "");
    if (allowed) setKey(key);
  }, [answered, allowed, name, key, setKey]);

  return {
    request: answered ? null : request,
    declined: answered && !allowed,
    async ask(seat) {
      const reply = await api(`${guestPath}/seats/${seat}/request`, { method: "POST" });
      writeStored(name, JSON.stringify(reply));
      setStored(JSON.stringify(reply));
    },
  };
}

/** For a player whose phone has died, and who has come on another. */
export function AskForSeat(): ReactNode {
  const t = useTranslations("room.otherPhone");
  const { room } = useRoom();
  const { request, declined, ask } = useAsking();
  const [choosing, setChoosing] = useState(false);
  const choose = useAction((seat: Seat) => ask(seat).then(() => setChoosing(false)));

  if (request) {
    const { seat, digits } = request;
    return <Notice>{t("asked", { seat, digits, name: room.hostName })}</Notice>;
  }
  return (
    <>
      {declined && <Notice tone="warning">{t("declined")}</Notice>}
      {room.seats.some(mayBeLost) && (
        <Button icon={Smartphone} onClick={() => setChoosing(true)}>
          {t("ask")}
        </Button>
      )}
      {choosing && (
        <Dialog title={t("which")} onClose={() => setChoosing(false)}>
          <p className={styles.note}>{t("whichHint")}</p>
          <ErrorNotice error={choose.error} />
          <SeatList mayTap={(there) => mayBeLost(there) && !choose.busy} onTap={choose.run} />
        </Dialog>
      )}
    </>
  );
}
