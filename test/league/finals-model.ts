// The standings worked out again from docs/finals.md, seat by seat, with none of the product's code.

interface Seat {
  match: string;
  stage: number;
  day: string;
  players: string;
  teams: string;
  won: boolean;
  /** In thousandths. */
  points: number;
  awards: string[];
}

export interface World {
  seats: Seat[];
  penalties: { stage: number; who: string; points: number }[];
  stages: {
    carries: boolean;
    carryOver: { by: "rank"; points: number[] } | { by: "share"; percent: number } | null;
    unscored: boolean;
  }[];
  /** The first stage's group of each team. */
  groups: Record<string, string>;
  leftOut: Set<string>;
  tieBreaks: string[];
}

type Kind = "players" | "teams";

function countedIn(world: World, stage: number): Seat[] {
  if (world.stages[stage].unscored) return [];
  return world.seats.filter((seat) => seat.stage === stage && !world.leftOut.has(seat.match));
}

function before(world: World, stage: number): number {
  let earlier = stage - 1;
  while (earlier >= 0 && world.stages[earlier].unscored) earlier--;
  return earlier;
}

/** A seat gives a row, and so does a penalty. In the first stage every team is entered. */
function whoIsIn(world: World, kind: Kind, stage: number): string[] {
  const isTeam = (name: string) => name in world.groups;
  const punished = world.penalties.filter((each) => each.stage === stage).map(({ who }) => who);
  const entered = stage === 0 ? Object.keys(world.groups) : [];
  const seated = countedIn(world, stage).map((seat) => seat[kind]);
  return [...new Set([...seated, ...punished, ...entered])].filter(
    (name) => isTeam(name) === (kind === "teams"),
  );
}

function ownIn(world: World, kind: Kind, stage: number, name: string) {
  const seats = countedIn(world, stage).filter((seat) => seat[kind] === name);
  const penalties = world.penalties.filter((each) => each.stage === stage && each.who === name);
  return { seats, points: [...seats, ...penalties].reduce((sum, { points }) => sum + points, 0) };
}

function startOf(world: World, kind: Kind, stage: number, name: string) {
  const { carries, carryOver } = world.stages[stage];
  const earlier = before(world, stage);
  if (earlier < 0) return { seats: [], points: 0 };
  if (carries) return accountOf(world, kind, earlier, name);
  const table = carryOver ? modelTable(world, kind, earlier) : [];
  const row = table.find((each) => each.name === name);
  if (!row || !whoIsIn(world, kind, stage).includes(name)) return { seats: [], points: 0 };
  if (carryOver.by === "share") {
    const part = Math.floor((Math.abs(row.points) * carryOver.percent + 50) / 100);
    return { seats: [], points: row.points < 0 ? -part : part };
  }
  if (kind === "players" || row.played === 0) return { seats: [], points: 0 };
  const rivals = table.filter(
    (each) => earlier > 0 || world.groups[each.name] === world.groups[name],
  );
  const ahead = rivals.filter(({ rank }) => rank < row.rank).length;
  return { seats: [], points: (carryOver.points[ahead] ?? 0) * 1000 };
}

function accountOf(world: World, kind: Kind, stage: number, name: string) {
  const start = startOf(world, kind, stage, name);
  const own = ownIn(world, kind, stage, name);
  const seats: Seat[] = [...start.seats, ...own.seats];
  return { seats, points: start.points + own.points, carried: start.points + 0 };
}

/** More is better in each place. */
function meritOf(seats: Seat[], points: number, tieBreaks: string[]): number[] {
  const count = (award: string) => seats.filter(({ awards }) => awards.includes(award)).length;
  const days: Record<string, number> = {};
  for (const { players, day, points } of seats)
    days[players + day] = (days[players + day] ?? 0) + points;
  const best = Object.values(days).sort((one, other) => other - one);
  const figures = {
    mvp: [count("mvp")],
    svp: [count("svp")],
    scapegoat: [-count("scapegoat")],
    bestDay: [0, 1, 2].map((place) => best[place] ?? -Infinity),
  };
  return [points, ...tieBreaks.flatMap((name) => figures[name])];
}

function beats(one: number[], other: number[]): boolean {
  const place = one.findIndex((figure, index) => figure !== other[index]);
  return place >= 0 && one[place] > other[place];
}

function wholeOf(world: World, kind: Kind, name: string) {
  const parts = world.stages.map((_, stage) => ownIn(world, kind, stage, name));
  const points = parts.reduce((sum, part) => sum + part.points, 0);
  return { seats: parts.flatMap(({ seats }) => seats), points, carried: 0 };
}

/** By name. With no stage, the whole season's. */
export function modelTable(world: World, kind: Kind, stage?: number) {
  const stages = stage === undefined ? [...world.stages.keys()] : [stage];
  const names = [...new Set(stages.flatMap((each) => whoIsIn(world, kind, each)))].sort();
  const rows = names.map((name) => {
    const { seats, points, carried } =
      stage === undefined ? wholeOf(world, kind, name) : accountOf(world, kind, stage, name);
    const won = seats.filter((seat) => seat.won).length;
    const merit = meritOf(seats, points, world.tieBreaks);
    return { name, points, carried, played: seats.length, won, merit };
  });
  return rows.map(({ merit, ...row }) => {
    return { ...row, rank: 1 + rows.filter((other) => beats(other.merit, merit)).length };
  });
}
