import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ListedRoom } from "../../../../services/rooms/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { roomAddress } from "../address.ts";
import { CloseRoom } from "../hosting/close-room.tsx";
import styles from "./opening.module.css";

/** What may be done to someone else's room. */
export function Overrule({ room }: { room: ListedRoom }): ReactNode {
  const t = useTranslations("room.list");
  const router = useRouter();
  const rooms = `/api/clubs/${useAddress().club}/rooms`;
  const [asking, setAsking] = useState(false);

  async function takeOver(): Promise<void> {
    await api(`${rooms}/${room.code}/host`, { method: "POST" });
    router.push(roomAddress(room.code));
  }

  return (
    <div className={styles.overrule}>
      <Button onClick={() => setAsking(true)}>{t("takeOver")}</Button>
      {!room.playing && (
        <CloseRoom path={`${rooms}/${room.code}`} onClosed={() => refresh(rooms)} />
      )}
      {asking && (
        <Confirm
          gentle
          title={t("takeOver")}
          verb={t("takeOver")}
          onConfirm={takeOver}
          onClose={() => setAsking(false)}
        >
          {t("takeOverHint", { name: room.host.name })}
        </Confirm>
      )}
    </div>
  );
}
