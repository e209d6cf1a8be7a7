import { Bot, Gavel, type LucideIcon, Smartphone, WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { RoomSeat } from "../../../../services/rooms/replies.ts";
import { botName } from "../../../shared/people/bots.ts";
import { SeatFace } from "../../../shared/people/seating.tsx";
import { useRoom } from "../session.ts";
import styles from "./seat-list.module.css";

interface Props {
  mayTap: (seat: RoomSeat) => boolean;
  onTap: (seat: Seat) => void;
  chosen?: Seat | null;
}

type Presence = "online" | "offline" | "judge" | "bot";

const icons: Readonly<Record<Presence, LucideIcon>> = {
  online: Smartphone,
  offline: WifiOff,
  judge: Gavel,
  bot: Bot,
};

function presenceOf({ holder, online }: RoomSeat): Presence | null {
  if (holder !== "phone") return holder;
  return online === false ? "offline" : "online";
}

/** In two columns, as the table will show them. */
export function SeatList({ mayTap, onTap, chosen }: Props): ReactNode {
  const t = useTranslations("room");
  const { room, seat: own } = useRoom();
  const rows = Math.ceil(room.seats.length / 2);
  return (
    <ol className={styles.seats} style={{ gridTemplateRows: `repeat(${rows}, auto)` }}>
      {room.seats.map((there) => {
        const { seat, holder } = there;
        const name = there.name ?? (holder === "bot" ? botName(seat) : undefined);
        const presence = presenceOf(there);
        const isSecret = there.holder === "phone" && there.online === null;
        const Icon = presence && !isSecret && icons[presence];
        const unnamed = t(holder ? "unnamed" : "emptySeat");
        return (
          <li key={seat}>
            <button
              type="button"
              data-presence={presence ?? "empty"}
              aria-current={seat === own || seat === chosen}
              disabled={!mayTap(there)}
              onClick={() => onTap(seat)}
            >
              <b>{seat}</b> <SeatFace seat={seat} name={name} />
              <span className={styles.name}>{name ?? unnamed}</span>{" "}
              {seat === own && <small>{t("you")}</small>}
              {Icon && <Icon role="img" aria-label={t(`presence.${presence}`)} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
