import { NextIntlClientProvider, useLocale } from "next-intl";
import { type ReactNode, useEffect, useMemo } from "react";
import { loadEmblems } from "../shared/art/sprite.ts";
import { type ExtraMessages, useExtraMessages } from "../shared/i18n/messages.ts";
import { type Lazy, useLazy } from "../shared/ui/lazy.ts";
import { Loading } from "../shared/ui/loading.tsx";
import { requiredContext } from "../shared/ui/required-context.ts";
import type { NamedGame, PageGame } from "./game.ts";

const [CurrentGame, useCurrentGame] = requiredContext<NamedGame>("<WithGame> or <WithGamePart>");

/** How code that a game imports knows the game, since it may not import the list. */
export { useCurrentGame };

interface Props<Children> {
  game: PageGame;
  /** Stands in until all has come. */
  fallback?: ReactNode;
  children: Children;
}

/** Fetches a game's names, and makes it the current game. */
export function WithGame({ game, fallback = <Loading />, children }: Props<ReactNode>): ReactNode {
  const names = useLazy(game.names);
  const named = useMemo(() => names && { ...game, ...names }, [game, names]);
  return named ? <CurrentGame value={named}>{children}</CurrentGame> : fallback;
}

/** Fetches one part of a game and the game's messages as well, all side by side. */
export function WithGamePart<Part>(
  props: Props<(part: Part) => ReactNode> & { part: Lazy<Part>; messages?: ExtraMessages },
): ReactNode {
  const { game, fallback = <Loading />, children } = props;
  const language = useLocale();
  const words = props.messages ?? game.messages;
  const messages = useExtraMessages(useMemo(() => [words], [words]));
  const part = useLazy(props.part);
  // Before any role is known: a console may be offline by then.
  useEffect(() => {
    void loadEmblems();
    document.fonts.load('1em "Fupan Brush"', "复盘").catch(() => {});
  }, []);
  const content = messages && part && (
    <NextIntlClientProvider locale={language} messages={messages}>
      {children(part)}
    </NextIntlClientProvider>
  );
  return (
    <WithGame game={game} fallback={fallback}>
      {content || fallback}
    </WithGame>
  );
}
