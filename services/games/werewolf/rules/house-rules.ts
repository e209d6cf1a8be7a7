/** The house rules and their values, the default first. */
export const switches = {
  sheriff: [true, false],
  winRule: ["side", "all", "judge"],
  witchSelfSave: ["never", "first-night", "always"],
  guardPlusAntidote: ["dies", "lives"],
  idiot: ["stays", "leaves", "shown"],
  electionRunoffVoters: ["original", "everyone-else"],
  explosionsToLoseBadge: [2, 1],
  lastWords: ["first-night-and-day", "first-night", "all"],
  nightOrder: ["wolves-first", "guard-first"],
  packDisagrees: ["plurality", "no-kill"],
  mechanicalGuard: ["plain", "reflects"],
  mechanicalKnife: ["plain", "pierces"],
  mechanicalShot: ["next-night", "next-dawn"],
  shotAfter: ["most-deaths", "knife-or-exile"],
  poisonedTakes: [true, false],
  lastWolfCharm: [true, false],
  firstNightKnife: [true, false],
  puppet: [false, true],
  flippedBadge: ["passed", "lost"],
  fearLasts: ["night", "day"],
  nightmareExplodes: [true, false],
  selfKnife: ["any", "plain"],
  idleNights: ["free", "limited"],
  sheriffPkVote: [1.5, 1],
  disqualified: ["leaves", "stays"],
} as const;

export type Switch = keyof typeof switches;
export type HouseRules = { readonly [Name in Switch]: (typeof switches)[Name][number] };

export const switchNames = Object.keys(switches) as readonly Switch[];

/** Every switch, in the one order, with the default where none was chosen. */
export function withDefaults(chosen: Partial<HouseRules>): HouseRules {
  const values = switchNames.map((name) => [name, chosen[name] ?? switches[name][0]]);
  return Object.fromEntries(values) as HouseRules;
}

export const defaultRules: HouseRules = withDefaults({});
