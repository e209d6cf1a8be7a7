/** The most that a season holds of each. Groups, carried ranks and lots are by stage, and entries by match. */
export const seasonLimits = {
  stages: 20,
  groups: 32,
  carriedRanks: 256,
  lots: 10,
  lotMatches: 200,
  teams: 256,
  signings: 10_000,
  entries: 500,
  penalties: 10_000,
};

/** In the regulations of a club or a season. */
export const mostListedBoards = 100;

export const dayLimits = { players: 300, sittings: 20, tables: 16, listed: 100 };
