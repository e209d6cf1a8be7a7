import { useLocale, useTranslations } from "next-intl";
import { type MatchKind, matchKinds } from "../../../../services/engine/history/events.ts";
import type { Person, PlayedBoard } from "../../../../services/matches/replies.ts";
import type { SeasonChoices } from "../../../../services/statistics/replies.ts";
import { useClubGames } from "../../../games/club-games.tsx";
import { findPageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { useAllLazy } from "../../../shared/ui/lazy.ts";
import type { FilterName } from "./filter.ts";

/** Figures count the matches with bots as a kind of their own. */
export type KindChoice = MatchKind | "bots";

export interface FilterChoice {
  readonly value: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group?: string;
}

type Choices = Readonly<Record<Exclude<FilterName, "from" | "to">, readonly FilterChoice[]>>;

type LeagueChoices = Readonly<Record<"seasons" | "teams", readonly FilterChoice[]>>;

/** The seasons of this game, or of any, and the teams of the chosen season, or of them all. */
function useLeagueChoices(mayRead: boolean, game: string | undefined): LeagueChoices {
  const path = `/api/clubs/${useAddress().club}/statistics/seasons`;
  const all = useApi<SeasonChoices>(mayRead ? path : null).data?.seasons ?? [];
  const { season, team, opponent } = useQuery(["season", "team", "opponent"]);
  const seasons = all.filter((each) => !game || each.game === game);
  const offered = seasons
    .filter(({ id }) => !season || id === season)
    .flatMap(({ teams }) => teams);
  const chosen = all
    .flatMap(({ teams }) => teams)
    .filter(({ id }) => id === team || id === opponent);
  // A team has an id in each season. Any stands for them all, so the one in the address is kept.
  const byName = new Map([...offered, ...chosen].map(({ id, name }) => [name, id]));
  return {
    seasons: seasons.map(({ id, name }) => ({ value: id, label: name })),
    teams: [...byName].map(([label, value]) => ({ value, label })),
  };
}

/** What each filter may be set to, in this club. With no game chosen, those of every game. */
export function useFilterChoices(
  gameId: string,
  boards: readonly PlayedBoard[],
  kinds: readonly KindChoice[] = matchKinds,
): Choices {
  const t = useTranslations("matches");
  const language = useLocale();
  const { club } = useAddress();
  const about = useClub().data;
  const path = about && mayRead(about) ? `/api/clubs/${club}/players?limit=1000` : null;
  const players = useApi<{ players: Person[] }>(path).data?.players ?? [];
  const chosen = findPageGame(gameId);
  const games = useClubGames();
  const shown = chosen ? [chosen] : games;
  const names = useAllLazy(shown.map((game) => game.names)) ?? [];
  const people = players
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label, language));
  const gameChoices = games.map(({ id, name }) => ({ value: id, label: name[language] }));
  const league = useLeagueChoices(path !== null, chosen?.id);
  const grouped = (choices: readonly FilterChoice[], group: string): FilterChoice[] => {
    return choices.map((choice) => ({ ...choice, group }));
  };
  return {
    season: league.seasons,
    team: league.teams,
    opponent: [
      ...grouped(league.teams, t("filters.team")),
      ...grouped(people, t("filters.player")),
    ],
    game: gameChoices.length > 1 || chosen ? gameChoices : [],
    board: names.flatMap(({ usualBoards, boardName }, index) => {
      const played = boards.flatMap(({ game, board }) => (game === shown[index]?.id ? board : []));
      const keys = new Set([...usualBoards, ...played]);
      return [...keys].map((value) => ({ value, label: boardName(value)[language] }));
    }),
    player: people,
    kind: kinds.map((value) => ({ value, label: t(`kinds.${value}`) })),
    status: (["running", "over", "stopped"] as const).map((value) => ({ value, label: t(value) })),
    winner: names
      .flatMap(({ victories }) => Object.entries(victories))
      .map(([value, name]) => ({ value, label: name[language] })),
  };
}
