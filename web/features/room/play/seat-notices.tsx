import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { useControl } from "../hosting/use-control.ts";
import { useRoom } from "../session.ts";
import styles from "./notices.module.css";

function Question({ words, children }: { words: string; children: ReactNode }): ReactNode {
  return (
    <Notice tone="warning">
      <div className={styles.question}>
        <p>{words}</p>
        <div className={styles.answers}>{children}</div>
      </div>
    </Notice>
  );
}

/** What the reader has put away, in this match and this tab. */
function useDismissed(): [readonly string[], (about: string) => void] {
  const name = `dismissed.${useRoom().room.match?.id}`;
  const [latest, setLatest] = useState({ name: "", list: "" });
  const list = latest.name === name ? latest.list : (readStored(name, "tab") ?? "");
  function dismiss(about: string): void {
    writeStored(name, `${list} ${about}`, "tab");
    setLatest({ name, list: `${list} ${about}` });
  }
  return [list.split(" "), dismiss];
}

interface Dismissable {
  seat: Seat;
  onDismiss: () => void;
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

function PhoneChange({ seat, times, onDismiss }: Dismissable & { times: number }): ReactNode {
  const t = useTranslations("room.otherPhone");
  const who = useWho(seat);
  return (
    <Question words={t("changed", { ...who, times })}>
      <Button onClick={onDismiss}>{t("understood")}</Button>
    </Question>
  );
}

function StandIn({ seat, onDismiss }: Dismissable): ReactNode {
  const t = useTranslations("room.standIn");
  const who = useWho(seat);
  const control = useControl();
  return (
    <>
      <Question words={t("question", who)}>
        <Button onClick={onDismiss}>{t("no")}</Button>
        <Button busy={control.busy} onClick={() => control.run({ type: "stand-in", seat })}>
          {t("yes")}
        </Button>
      </Question>
      <ErrorNotice error={control.error} />
    </>
  );
}

/** What the whole table is told of the seats, and what the host is asked, one question at a time. */
export function SeatNotices(): ReactNode {
  const { room, host, watching } = useRoom();
  const [dismissed, dismiss] = useDismissed();
  const [request] = room.seatRequests;
  const abandoned = room.standInsDue.find((seat) => !dismissed.includes(`bot.${seat}`));
  if (watching) return null;
  return (
    <>
      {host && request && <SeatRequest key={request.digits} {...request} />}
      {host && !request && abandoned && (
        <StandIn key={abandoned} seat={abandoned} onDismiss={() => dismiss(`bot.${abandoned}`)} />
      )}
      {room.phoneChanges.map(({ seat, times }) => {
        const about = `phone.${seat}.${times}`;
        if (dismissed.includes(about)) return null;
        return (
          <PhoneChange key={seat} seat={seat} times={times} onDismiss={() => dismiss(about)} />
        );
      })}
    </>
  );
}
