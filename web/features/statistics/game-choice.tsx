import { Bot, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { GameList, PlayedGame } from "../../../services/statistics/replies.ts";
import { GameChooser } from "../../games/club-games.tsx";
import type { PageGame } from "../../games/game.ts";
import { defaultPageGame, findPageGame } from "../../games/index.ts";
import { WithGamePart } from "../../games/with-game.tsx";
import { useAddress } from "../../shared/address/address.ts";
import { setQuery, useQuery, withQuery } from "../../shared/address/query.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Loading } from "../../shared/ui/loading.tsx";
import { noFigure } from "./figure-link.tsx";
import { FiguresContext, useGameFigures } from "./game.ts";

interface GameChoice {
  /** Undefined until it is known which games were played. */
  readonly game: PageGame | undefined;
  /** Of that game's finished matches. */
  readonly withBots: number;
  /** Whether any other game was played. */
  readonly hasOthers: boolean;
  /** No match of any game has been finished. */
  readonly blank: boolean;
}

/** The game that the address names, or `usual`, or the first that the club or the player has played. */
export function useGameChoice(player?: string, usual?: string): GameChoice {
  const path = `/api/clubs/${useAddress().club}/statistics/games`;
  const { data, error } = useApi<GameList>(withQuery(path, { player }));
  const query = useQuery(["game", "kind"]);
  const played = data?.games ?? [];
  const firstWith = (count: Exclude<keyof PlayedGame, "game">): string | undefined => {
    return played.find((each) => each[count] > 0)?.game;
  };
  const counted = firstWith(query.kind === "bots" ? "withBots" : "matches");
  const anyPlayed = counted ?? firstWith("matches") ?? firstWith("withBots");
  // A failure is left for the figures to report, since they will meet it too.
  const game =
    findPageGame(query.game) ??
    findPageGame(query.kind === "bots" ? undefined : usual) ??
    findPageGame(anyPlayed) ??
    (data || error ? defaultPageGame : undefined);
  const withBots = played.find((each) => each.game === game?.id)?.withBots ?? 0;
  const hasOthers = played.some(
    (each) => each.game !== game?.id && each.matches + each.withBots > 0,
  );
  return { game, withBots, hasOthers, blank: data !== undefined && anyPlayed === undefined };
}

/** What an address says that has no meaning in another game. */
const ofOneGame = {
  season: null,
  span: null,
  ...noFigure,
  board: null,
  topic: null,
  sort: null,
  order: null,
  page: null,
  history: null,
  side: null,
};

export function GameSwitch({ choice: { game, blank } }: { choice: GameChoice }): ReactNode {
  if (!game || blank) return null;
  return (
    <GameChooser value={game.id} onChange={(id) => setQuery({ ...ofOneGame, game: id }, "push")} />
  );
}

/** Starts afresh at each change of game, so that one game's reply is never drawn as another's. */
export function WithFigures(props: { choice: GameChoice; children: ReactNode }): ReactNode {
  const { game } = props.choice;
  if (!game) return <Loading />;
  return (
    <WithGamePart key={game.id} game={game} part={game.figures}>
      {(figures) => <FiguresContext value={figures}>{props.children}</FiguresContext>}
    </WithGamePart>
  );
}

/** For a game with nothing to count, though there may be matches with bots. */
export function Unplayed({ withBots }: { withBots: number }): ReactNode {
  const t = useTranslations("statistics");
  const game = useWording()(useGameFigures().words.game);
  if (withBots === 0) {
    return (
      <EmptyState icon={ScrollText} title={t("unplayed", { game })} hint={t("onlyFinished")} />
    );
  }
  return (
    <EmptyState icon={Bot} title={t("onlyBots", { game })} hint={t("botsApart")}>
      <Button variant="primary" onClick={() => setQuery({ kind: "bots" }, "push")}>
        {t("countBots", { matches: withBots })}
      </Button>
    </EmptyState>
  );
}
