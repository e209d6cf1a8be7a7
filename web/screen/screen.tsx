import { Maximize } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { boardName } from "../../services/games/werewolf/presets.ts";
import type { HeaderMessage } from "../../services/matches/replies.ts";
import { LanguageSwitch, ThemeSwitch } from "../frame/switches.tsx";
import { useWording } from "../i18n/wording.ts";
import { seatNames } from "../table/seat-names.ts";
import { IconButton } from "../ui/button.tsx";
import { Bulletin } from "./bulletin.tsx";
import { LargeTable } from "./large-table.tsx";
import { type Room, speechStart } from "./room.ts";
import { sceneOf } from "./scene.ts";
import styles from "./screen.module.css";
import { useWakeLock } from "./use-wake-lock.ts";

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

export function Screen({ about, room }: { about: HeaderMessage; room: Room }): ReactNode {
  const t = useTranslations("screen");
  const say = useWording();
  const scene = useMemo(() => sceneOf(room), [room]);
  const { clubName, header } = about;
  const names = seatNames(header.players, about.names);
  const title = [clubName, header.title, say(boardName(header.board))];
  useWakeLock();

  return (
    <div className={styles.screen} data-theme={scene.time === "night" ? "dark" : undefined}>
      <header>
        <p>{title.filter(Boolean).join(" · ")}</p>
        <LanguageSwitch />
        <ThemeSwitch />
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("fullScreen")} onClick={toggleFullScreen} />
        )}
      </header>
      <Bulletin scene={scene} names={names} speechStart={speechStart(room)} />
      <LargeTable scene={scene} names={names} />
    </div>
  );
}
