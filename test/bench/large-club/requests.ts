import { serverGame } from "../../../services/games/index.ts";

// A word in capitals stands for an id or a name, which changes from one request to the next.
// OPEN is the open season, MEMBER one of its players and SQUAD one of its teams.

const month = "from=2026-01-10&to=2026-02-09";
const year = "from=2025-02-15&to=2026-02-14";

const usualSearches = serverGame("werewolf").coach.teaching.usualSearches.map(({ query }) => {
  return `moments?${new URLSearchParams(query)}`;
});

/** Each under the club's address. */
export const requests: Record<string, string[]> = {
  matches: [
    "matches",
    "matches?page=2500",
    "matches?status=running",
    "matches?kind=friendly&winner=wolves",
    "matches?board=BOARD",
    `matches?${year}`,
    "matches?player=PLAYER",
    "matches?season=SEASON",
    "matches?team=TEAM",
    "matches?opponent=PLAYER",
    "matches?search=NAME",
    "matches?search=12",
    "matches/last-table",
  ],
  players: [
    "players?search=12",
    "statistics/players?pageSize=50",
    "statistics/players?sort=name",
    "statistics/players?sort=ballotsOnWolves",
    "statistics/players?search=NAME",
    "statistics/players?sort=won&kind=official",
    "statistics/players?sort=won&season=SEASON",
    "statistics/players?sort=won&team=TEAM",
    `statistics/players?sort=won&${month}`,
    `statistics/players?sort=won&${year}`,
    "statistics/players?sort=won&kind=official&from=2020-01-01",
    "ratings?pageSize=50",
  ],
  "one player": [
    "statistics/games?player=PLAYER",
    "players/PLAYER/statistics",
    "players/PLAYER/ratings?pageSize=100",
    "players/PLAYER/pairs",
    "players/PLAYER/comparison",
    `players/PLAYER/comparison?${year}`,
    "players/PLAYER/findings",
    "players/PLAYER/ranks",
    "players/MEMBER/ranks?season=OPEN",
    "players/MEMBER/career",
    "players/MEMBER/career?season=all",
    "teams/SQUAD",
    "statistics/matches?figure=overall.won&player=PLAYER",
  ],
  seasons: [
    "seasons",
    "seasons/OPEN",
    "seasons/OPEN/standings",
    "seasons/SEASON/standings",
    "seasons/OPEN/standings/players/MEMBER",
    "seasons/OPEN/standings/teams/SQUAD",
    "seasons/OPEN/matches",
  ],
  statistics: [
    "statistics/games",
    "statistics/boards",
    "statistics/seasons",
    "statistics",
    `statistics?${month}`,
    `statistics?${year}`,
    "statistics?board=BOARD&kind=official",
    "statistics?season=SEASON",
    "statistics?kind=bots",
    "statistics?team=TEAM",
    "statistics?opponent=PLAYER",
    "statistics/matches?figure=outcomes.wolves",
    "statistics/matches?figure=roles.won:seer&only=hits&page=500",
    "statistics/matches?figure=elections.lost&only=hits",
  ],
  moments: [
    ...usualSearches,
    "moments?moment=ballot&on=wolf&player=PLAYER",
    "moments?moment=ballot&page=50",
    "moments?moment=ballot&byRole=seer&onRole=witch",
    `moments?moment=ballot&${month}`,
    "moments?moment=ballot&byRole=knight",
  ],
};

/** Those that a match's end gives work to. MEMBER has played in it. */
export const afterAMatch = [
  "statistics",
  "statistics/players?pageSize=50",
  "ratings?pageSize=50",
  "players/MEMBER/statistics",
  "seasons/OPEN/standings",
  "moments?moment=antidote",
];
