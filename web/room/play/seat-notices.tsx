import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../services/games/contract.ts";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { recall, remember } from "../../frame/storage.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { useControl } from "../hosting/use-control.ts";
import { useRoom } from "../session.ts";
import styles from "./notices.module.css";

function Question({ words, children }: { words: string; children: ReactNode }): ReactNode {
  return (
    <Notice tone="warning">
      <div className={styles.question}>
        <p>{words}</p>
        {children}
      </div>
    </Notice>
  );
}

/** Whether the reader has put this away, in this match and this tab. */
function useDismissed(about: string): [boolean, () => void] {
  const name = `dismissed.${useRoom().room.match?.id}.${about}`;
  const [dismissed, setDismissed] = useState<string | null>(null);
  const dismiss = (): void => {
    remember(name, "true", "tab");
    setDismissed(name);
  };
  return [dismissed === name || recall(name, "tab") !== null, dismiss];
}

function useWho(seat: Seat): { seat: Seat; name: string } {
  const t = useTranslations("room");
  return { seat, name: useRoom().room.seats[seat - 1]?.name ?? t("unnamed") };
}

function SeatRequest({ seat, digits }: { seat: Seat; digits: string }): ReactNode {
  const t = useTranslations("room.otherPhone");
  const who = useWho(seat);
  const path = `${useRoom().hostPath}/seats/${seat}/request`;
  const answer = useAction((allow: boolean) =>
    api(path, { method: "PUT", body: { digits, allow } }),
  );
  return (
    <>
      <Question words={t("request", { ...who, digits })}>
        <Button disabled={answer.busy} onClick={() => answer.run(false)}>
          {t("decline")}
        </Button>
        <Button variant="primary" disabled={answer.busy} onClick={() => answer.run(true)}>
          {t("allow")}
        </Button>
      </Question>
      <ErrorNotice error={answer.error} />
    </>
  );
}

function PhoneChange({ seat, times }: { seat: Seat; times: number }): ReactNode {
  const t = useTranslations("room.otherPhone");
  const who = useWho(seat);
  const [dismissed, dismiss] = useDismissed(`phone.${seat}.${times}`);
  if (dismissed) return null;
  return (
    <Question words={t("changed", { ...who, times })}>
      <Button onClick={dismiss}>{t("understood")}</Button>
    </Question>
  );
}

function StandIn({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("room.standIn");
  const who = useWho(seat);
  const control = useControl();
  const [dismissed, dismiss] = useDismissed(`stand-in.${seat}`);
  if (dismissed) return null;
  return (
    <>
      <Question words={t("question", who)}>
        <Button onClick={dismiss}>{t("no")}</Button>
        <Button busy={control.busy} onClick={() => control.run({ type: "stand-in", seat })}>
          {t("yes")}
        </Button>
      </Question>
      <ErrorNotice error={control.error} />
    </>
  );
}

/** What the host is asked about the seats, and what the whole table is told of them. */
export function SeatNotices(): ReactNode {
  const { room, host, watching } = useRoom();
  return (
    <>
      {host &&
        room.seatRequests.map((request) => (
          <SeatRequest key={`${request.seat}.${request.digits}`} {...request} />
        ))}
      {host && room.standInsDue.map((seat) => <StandIn key={seat} seat={seat} />)}
      {!watching &&
        room.phoneChanges.map((change) => <PhoneChange key={change.seat} {...change} />)}
    </>
  );
}
