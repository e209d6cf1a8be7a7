import { BellRing, Menu, Pause } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../../../shared/ui/button.tsx";
import { clockOf } from "../../../shared/ui/clock.ts";
import { useRoom } from "../session.ts";
import styles from "./header.module.css";
import { RoomMenu } from "./menu.tsx";
import { VoiceSwitch } from "./voice-switch.tsx";

/** In seconds. A wait no longer than this is only a breath, and is not worth hurrying for. */
const short = 5;

/** Whole seconds on the table's clock, by the server's time. Null if there is no clock. */
function useSecondsLeft(): number | null {
  const { turn, skew } = useRoom();
  const clock = turn?.clock;
  const until = clock?.until ? Date.parse(clock.until) - skew : null;
  const [, setShown] = useState(0);

  useEffect(() => {
    if (until === null) return;
    const timer = setInterval(() => setShown(Math.ceil((until - Date.now()) / 1000)), 200);
    return () => clearInterval(timer);
  }, [until]);

  if (!clock) return null;
  const left = until === null ? (clock.left ?? 0) : (until - Date.now()) / 1000;
  return Math.max(0, Math.ceil(left));
}

/** `felt` on the phones of the speaker and the judge, who may not be looking. */
function Warning({ felt }: { felt: boolean }): ReactNode {
  useEffect(() => {
    if (felt && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(100);
  }, [felt]);
  return <BellRing />;
}

function Clock(): ReactNode {
  const t = useTranslations("room");
  const { turn } = useRoom();
  const left = useSecondsLeft();
  if (left === null || !turn?.clock) return null;
  const { seconds, warning = 0 } = turn.clock;
  const warned = warning > 0 && left <= warning && !turn.pause;
  const isAwaited = turn.askings.some(({ seat }) => turn.waitingFor.includes(seat));
  const urgent = left <= short && seconds > short && !turn.pause;
  return (
    <>
      <span
        role="timer"
        aria-label={t("timeLeft")}
        className={styles.clock}
        data-warned={warned}
        data-urgent={urgent}
      >
        {warned && <Warning key={turn.n} felt={isAwaited} />}
        {turn.pause && <Pause />}
        {clockOf(left)}
      </span>
      <span key={turn.n} className={styles.fuse} style={{ scale: `${left / (seconds || 1)} 1` }} />
    </>
  );
}

interface Props {
  /** Goes small, above the title. */
  when: string;
  title: string;
  /** Buttons. */
  children?: ReactNode;
}

export function RoomHeader({ when, title, children }: Props): ReactNode {
  const t = useTranslations("room");
  const { room, host, judge, connection, turn, watching } = useRoom();
  const [menu, setMenu] = useState(false);
  const leads = host && !judge && room.together;
  const onlooker = connection.credentials.as === "spectator" && (watching || turn !== null);
  return (
    <header className={styles.header}>
      <IconButton icon={Menu} label={t("menu.title")} onClick={() => setMenu(true)} />
      <h1 aria-live="polite">
        <small>{when} </small>
        <span>{title}</span>
      </h1>
      {(leads || onlooker) && <VoiceSwitch small />}
      {children}
      <Clock />
      {menu && <RoomMenu onClose={() => setMenu(false)} />}
    </header>
  );
}
