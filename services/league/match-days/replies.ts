import { z } from "zod";
import { type Infer, optionalText, typedSchema } from "../../engine/reply-schemas.ts";
import { namedRefSchema, pointsSchema } from "../reply-schemas.ts";
import { seasonHeadSchema } from "../seasons/replies.ts";
import { standingsSchema } from "../standings/replies.ts";
import { tableKeySchema } from "./requests.ts";

/** All that anyone is told of a table's match. */
const matchProgressSchema = z.object({
  id: z.string(),
  round: z.int(),
  over: z.boolean(),
  winner: optionalText,
  void: z.boolean(),
  resultOnly: z.boolean(),
  confirmed: z.boolean(),
});
export type MatchProgress = Infer<typeof matchProgressSchema>;

/** Once it has begun, its judge and players are the match's own. */
const dayTableSchema = z.object({
  judge: namedRefSchema.nullable(),
  seats: z.array(optionalText),
  match: matchProgressSchema.nullable(),
});
export type DayTable = Infer<typeof dayTableSchema>;

const daySittingSchema = z.object({
  number: z.int(),
  setUp: typedSchema,
  board: z.string(),
  unscored: z.boolean().optional().describe("Its matches score nothing in the season"),
  /** Until then, only the club's judges see it. */
  sent: z.boolean(),
  tables: z.array(dayTableSchema),
  bench: z.array(z.string()),
});
export type DaySitting = Infer<typeof daySittingSchema>;

const dayPlayerSchema = namedRefSchema.extend({
  present: z.boolean(),
  /** The team that they play for today. */
  team: optionalText,
  standsIn: z.boolean(),
});
export type DayPlayer = Infer<typeof dayPlayerSchema>;

/** Where in a season a match counts. */
const fixtureSchema = z.object({
  seasonId: z.string(),
  stageId: z.string(),
  groupId: optionalText,
});
export type Fixture = Infer<typeof fixtureSchema>;

/** On the clock of the place where it is played. */
const hoursSchema = z.object({ start: z.string(), end: optionalText, zone: z.string() });
export type Hours = Infer<typeof hoursSchema>;

const dayHeadSchema = z.object({
  id: z.string(),
  game: z.string(),
  playedOn: z.string(),
  fixture: fixtureSchema.nullable(),
  within: z.array(z.string()).describe("The names of its season, stage and group"),
  title: optionalText,
  place: optionalText,
  hours: hoursSchema.nullable(),
  startsAt: optionalText.describe("Its start, as an instant"),
  due: z.array(namedRefSchema).describe("The teams to play. With none, all are."),
});
export type DayHead = Infer<typeof dayHeadSchema>;

const lineUpFaultSchema = z.enum(["absent", "left-team", "no-seat"]);
export type LineUpFault = Infer<typeof lineUpFaultSchema>;

const nominationSchema = z.object({
  sitting: z.int(),
  player: namedRefSchema,
  fault: lineUpFaultSchema.nullable().describe("Why they do not play that game"),
});

const lineUpSchema = z.object({
  team: z.string(),
  mayName: z.boolean().describe("Whether the caller may change it"),
  named: z.array(nominationSchema),
});
export type LineUp = Infer<typeof lineUpSchema>;

export const matchDaySchema = dayHeadSchema.extend({
  teams: z.array(namedRefSchema),
  /** Those who came, and those who are expected. */
  players: z.array(dayPlayerSchema),
  sittings: z.array(daySittingSchema),
  lineUps: z.array(lineUpSchema).describe("For a judge, all. Otherwise the caller's own team's."),
});
export type MatchDay = Infer<typeof matchDaySchema>;

const listedDaySchema = dayHeadSchema.extend({
  present: z.int(),
  /** Of the sittings that have been sent. */
  tables: z.int(),
  over: z.int(),
  running: z.int(),
  yours: z.array(tableKeySchema).describe("Tables that wait for the caller"),
});
export type ListedDay = Infer<typeof listedDaySchema>;

export const dayListSchema = z.object({ days: z.array(listedDaySchema) });
export type DayList = Infer<typeof dayListSchema>;

export const scheduleSchema = dayListSchema.extend({
  more: z.boolean().describe("Whether the limit left any out"),
});
export type Schedule = Infer<typeof scheduleSchema>;

const rollCallLineSchema = z.object({
  text: z.string(),
  state: z.enum(["matched", "unsure", "new", "repeated", "skipped"]),
  players: z.array(namedRefSchema).readonly().describe("Who is meant, or may be"),
  name: z.string().describe("What to call them, if they are new"),
  away: z.boolean().describe("It says that they are not coming"),
  guests: z.int().describe("As in +1"),
});
export type RollCallLine = Infer<typeof rollCallLineSchema>;

export const rollCallPreviewSchema = z.object({ lines: z.array(rollCallLineSchema) });
export type RollCallPreview = Infer<typeof rollCallPreviewSchema>;

const eveningSeatSchema = z.object({
  seat: z.int(),
  player: namedRefSchema.nullable(),
  won: z.boolean(),
  points: pointsSchema,
  mvp: z.boolean(),
  svp: z.boolean(),
  scapegoat: z.boolean(),
});

const eveningMatchSchema = z.object({
  id: z.string(),
  state: z.enum(["counted", "draft", "unscored", "annulled"]),
  seats: z.array(eveningSeatSchema),
});
export type EveningMatch = Infer<typeof eveningMatchSchema>;

export const eveningSchema = z.object({
  season: seasonHeadSchema,
  date: z.string(),
  matches: z.array(eveningMatchSchema).describe("The finished ones, the earliest first"),
  players: standingsSchema.shape.players,
  teams: standingsSchema.shape.teams,
});
export type Evening = Infer<typeof eveningSchema>;
