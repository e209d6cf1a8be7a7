import { Menu } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../../shared/ui/button.tsx";
import { useRoom } from "../session.ts";
import { Clock } from "./clock.tsx";
import styles from "./header.module.css";
import { RoomMenu } from "./menu.tsx";
import { VoiceSwitch } from "./voice-switch.tsx";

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
