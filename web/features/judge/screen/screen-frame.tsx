import { Maximize } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { HeaderMessage } from "../../../../services/matches/messages.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { LanguageSwitch, ThemeSwitch } from "../../../shared/frame/switches.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SeatingContext } from "../../../shared/people/seating.tsx";
import { IconButton } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useWakeLock } from "../../../shared/ui/use-wake-lock.ts";
import { KindTag, RestoredTag, UnfinishedTag } from "../../club/match-list/match-tags.tsx";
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

/** What the big screen has in any game. */
export function ScreenFrame({ about, dark, children }: Props): ReactNode {
  const t = useTranslations("screen");
  const say = useWording();
  const { clubName, header } = about;
  const game = useCurrentGame();
  const title = [clubName, header.title, say(game.boardName(header.board))];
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
      <SeatingContext value={about.header.players}>{children}</SeatingContext>
    </div>
  );
}
