import { Maximize } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { HeaderMessage } from "../../services/matches/replies.ts";
import { LanguageSwitch, ThemeSwitch } from "../frame/switches.tsx";
import { pageGame } from "../games/games.ts";
import { useWording } from "../i18n/wording.ts";
import { KindTag, RestoredTag, UnfinishedTag } from "../match-list/match-tags.tsx";
import { IconButton } from "../ui/button.tsx";
import { dotted } from "../ui/dotted.ts";
import { useWakeLock } from "../ui/use-wake-lock.ts";
import styles from "./screen.module.css";

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

interface Props {
  about: HeaderMessage;
  dark?: boolean;
  /** For the grid areas `lead`, `table` and `rest`. */
  children: ReactNode;
}

/** What a room's screen has in any game. */
export function ScreenFrame({ about, dark, children }: Props): ReactNode {
  const t = useTranslations("screen");
  const say = useWording();
  const { clubName, header } = about;
  const title = [clubName, header.title, say(pageGame(header.game).boardName(header.board))];
  useWakeLock();

  return (
    <div className={styles.screen} data-theme={dark ? "dark" : undefined}>
      <header>
        <p>{dotted(...title)}</p>
        {header.stopped && <UnfinishedTag match={header} />}
        {header.kind === "void" && <KindTag kind="void" />}
        {header.restored && <RestoredTag />}
        <LanguageSwitch />
        <ThemeSwitch />
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("fullScreen")} onClick={toggleFullScreen} />
        )}
      </header>
      {children}
    </div>
  );
}
