import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ListedRoom } from "../../../services/matches/rooms/replies.ts";
import { useAddress } from "../../address/address.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/use-api.ts";
import { Confirm } from "../../forms/confirm.tsx";
import { Button } from "../../ui/button.tsx";
import { roomAddress } from "../address.ts";
import styles from "./opening.module.css";

/** What may be done to someone else's room. */
export function Overrule({ room }: { room: ListedRoom }): ReactNode {
  const t = useTranslations("room");
  const router = useRouter();
  const rooms = `/api/clubs/${useAddress().club}/rooms`;
  const [asking, setAsking] = useState<"take-over" | "close" | null>(null);

  async function takeOver(): Promise<void> {
    await api(`${rooms}/${room.code}/host`, { method: "POST" });
    router.push(roomAddress(room.code));
  }

  async function close(): Promise<void> {
    await api(`${rooms}/${room.code}`, { method: "DELETE" });
    await refresh(rooms);
  }

  return (
    <div className={styles.overrule}>
      <Button onClick={() => setAsking("take-over")}>{t("list.takeOver")}</Button>
      {!room.playing && <Button onClick={() => setAsking("close")}>{t("lobby.close")}</Button>}
      {asking === "take-over" && (
        <Confirm
          gentle
          title={t("list.takeOver")}
          verb={t("list.takeOver")}
          onConfirm={takeOver}
          onClose={() => setAsking(null)}
        >
          {t("list.takeOverHint", { name: room.host.name })}
        </Confirm>
      )}
      {asking === "close" && (
        <Confirm
          title={t("lobby.close")}
          verb={t("lobby.close")}
          onConfirm={close}
          onClose={() => setAsking(null)}
        >
          {t("lobby.closeHint")}
        </Confirm>
      )}
    </div>
  );
}
