import { z } from "zod";
import { optionalText, pageFields, wordingSchema } from "../../../engine/reply-schemas.ts";
import { rankingSchema, schemeSchema } from "../../../league/points/requests.ts";
import { awards, columns } from "../../../league/seasons/replies.ts";

// The schemas of the shapes in clubs/seasons/replies.ts and analytics/league/replies.ts.

function list<Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).readonly();
}

const id = z.uuid();
const points = z.number().describe("To three decimal places");
const named = z.object({ id, name: z.string() });

const head = named.extend({ game: z.string(), competition: optionalText, closed: z.boolean() });
const stageName = z.object({ id, name: optionalText });
const stageOutline = stageName.extend({ groups: list(named) });
const entrant = named.extend({ kind: z.enum(["team", "player"]), groupId: id.nullable() });

export const seasons = z.object({
  seasons: list(
    head.extend({ matches: z.int(), drafts: z.int(), from: optionalText, to: optionalText }),
  ),
});

export const season = head
  .extend({
    scheme: schemeSchema,
    stages: list(
      stageOutline.extend({
        carries: z.boolean(),
        advancing: z.int().nullable(),
        entrants: list(entrant),
      }),
    ),
    currentStageId: id.describe("The last that has a match or an entrant, or else the first"),
    teams: list(named.extend({ coach: named.nullable(), players: list(named) })),
    signings: list(z.object({ id, player: named, teamId: id.nullable(), since: optionalText })),
  })
  .meta({ id: "Season" });

export const ruleBooks = z.object({
  games: list(
    z.object({
      game: z.string(),
      rules: list(
        z.object({
          id: z.string(),
          column: z.enum(columns),
          name: wordingSchema,
          repeats: z.boolean().optional(),
        }),
      ),
      presets: list(
        z.object({
          id: z.string(),
          name: wordingSchema,
          about: wordingSchema,
          scheme: schemeSchema,
        }),
      ),
    }),
  ),
});

const place = z.object({ rank: z.int().nullable().describe("Null below the minimum"), points });
const standing = named.extend({
  ...place.shape,
  team: named.nullable(),
  played: z.int(),
  won: z.int(),
  average: points.nullable(),
  carried: points,
  penalties: points,
  mvp: z.int(),
  svp: z.int(),
  scapegoat: z.int(),
  advances: z.boolean(),
});
const race = z.object({
  days: list(z.string()),
  runners: list(named.extend({ points: list(points) })),
});

export const standings = z
  .object({
    season: head,
    stage: stageName.nullable(),
    group: named.nullable(),
    ranking: rankingSchema,
    matches: z.int(),
    drafts: z.int(),
    players: list(standing),
    teams: list(standing),
    race: z.object({ players: race, teams: race }),
  })
  .meta({ id: "Standings" });

export const published = z.object({
  club: z.object({ name: z.string(), demo: z.boolean() }),
  stages: list(stageOutline),
  standings,
});

const change = named.extend({ before: place, after: place });
export const preview = z.object({
  matches: z.int(),
  changedMatches: z.int(),
  givenMatches: z.int(),
  players: list(change),
  teams: list(change),
});

const signed = z.object({ reason: optionalText, author: z.string(), at: z.string() });
const entry = signed
  .extend({
    id,
    kind: z.enum(["award", "foul", "adjustment", "override", "penalty", "withdrawal"]),
    match: z.object({ id, name: optionalText }).nullable(),
    seat: z.int().nullable(),
    stageId: id.nullable(),
    player: named.nullable(),
    team: named.nullable(),
    subject: z.enum([...awards, ...columns]).nullable(),
    points: points.nullable(),
    withdrawal: signed.nullable(),
  })
  .meta({ id: "LedgerEntry" });
export const entries = z.object({ entries: list(entry), ...pageFields });

export const status = z.enum(["running", "draft", "confirmed", "void"]);
const matchName = z.object({
  id,
  stageId: id,
  label: optionalText,
  title: optionalText,
  day: z.string(),
});
const placed = matchName.extend({ groupId: id.nullable(), status });
export const matches = z.object({
  matches: list(placed),
  ...pageFields,
});

const seat = z.object({
  seat: z.int(),
  player: named.nullable(),
  team: named.nullable(),
  role: optionalText,
  won: z.boolean(),
  points,
});

export const account = z.object({
  who: named,
  points,
  appearances: list(seat.extend({ match: matchName })),
  penalties: list(entry),
});

const line = z.object({
  seat: z.int(),
  column: z.enum(columns),
  points,
  source: z.enum(["rule", "given", "remainder", "award", "foul", "adjustment", "override"]),
  subject: z.string().optional().describe("The rule, or the award"),
  step: z.string().optional(),
  round: z.int().optional(),
  target: z.int().optional(),
  entry: id.optional(),
});

export const matchPoints = z.object({
  game: z.string(),
  placed: placed
    .extend({
      seasonId: id,
      confirmation: z.object({ by: optionalText, at: z.string() }).nullable(),
      changed: z.boolean().describe("Whether it has been changed since its season was closed"),
      seats: list(
        seat.extend({
          awards: list(z.enum(awards)),
          given: z.boolean(),
          note: optionalText,
          lines: list(line),
        }),
      ),
      entries: list(entry),
    })
    .nullable(),
});
