import { Armchair, Bot, Gavel, Smartphone, UserRoundX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Holder, SeatReply } from "../../../../services/rooms/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { roomAddress } from "../address.ts";
import { useNamePicker } from "../lobby/name-picker.tsx";
import { SeatList } from "../lobby/seat-list.tsx";
import { useJoining } from "../lobby/use-joining.ts";
import styles from "../room.module.css";
import { useRoom } from "../session.ts";

/** What the host may do with one seat. Only a judge hands it to a person. */
export function SeatDialog({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactNode {
  const t = useTranslations("room.hand");
  const { room, judge, hostPath, seat: own } = useRoom();
  const { move } = useJoining();
  const there = room.seats[seat - 1];
  const live = room.match?.status === "live";
  const { name, picker } = useNamePicker(t("name"), there?.name ?? "");
  const [key, setKey] = useState<string | null>(null);
  const path = `${hostPath}/seats/${seat}`;

  const change = useAction(async (holder: Holder | "own" | null) => {
    if (holder === "own") return move(seat).then(onClose);
    if (holder === null) return api(path, { method: "DELETE" }).then(onClose);
    const body = { holder, name: (holder !== "bot" && name) || undefined };
    const reply = await api<SeatReply>(path, { method: "PUT", body });
    return reply.key ? setKey(reply.key) : onClose();
  });
  const does = (holder: Holder | "own" | null): { disabled: boolean; onClick: () => void } => {
    const lacksName = name === null && (holder === "judge" || holder === "phone");
    return { disabled: change.busy || lacksName, onClick: () => void change.run(holder) };
  };

  if (key) {
    return (
      <Dialog title={t("title", { seat })} onClose={onClose}>
        <ShareLink path={roomAddress(room.code, undefined, key)} note={t("linkNote", { seat })} />
      </Dialog>
    );
  }
  const free = !there?.holder || there.holder === "bot";
  return (
    <Dialog title={t("title", { seat })} onClose={onClose}>
      {judge && picker}
      <div className={styles.row}>
        {own !== null && free && !live && (
          <Button icon={Armchair} {...does("own")}>
            {t("sitHere")}
          </Button>
        )}
        {judge && (
          <>
            <Button icon={Gavel} {...does("judge")}>
              {t("judge")}
            </Button>
            <Button icon={Smartphone} {...does("phone")}>
              {t("phone")}
            </Button>
          </>
        )}
        {there?.holder !== "bot" && (
          <Button icon={Bot} {...does("bot")}>
            {t("bot")}
          </Button>
        )}
        {there?.holder && !live && (
          <Button variant="danger" icon={UserRoundX} {...does(null)}>
            {t("free")}
          </Button>
        )}
      </div>
      <p className={styles.note}>
        {there?.holder === "phone" && t("losesSeat")} {t("botNote")}
      </p>
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}

/** Who plays each seat, for the judge to change during a match. */
export function SeatsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("room.menu");
  const [seat, setSeat] = useState<Seat | null>(null);
  if (seat !== null) return <SeatDialog seat={seat} onClose={() => setSeat(null)} />;
  return (
    <Dialog title={t("seats")} onClose={onClose}>
      <SeatList mayTap={() => true} onTap={setSeat} />
    </Dialog>
  );
}
