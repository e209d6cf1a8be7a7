import { randomUUID } from "node:crypto";
import { password } from "../../support/app.ts";
import { broadcastPermissions } from "./broadcasts.ts";
import { finalsPermissions } from "./finals.ts";
import { lessonPermissions } from "./lessons.ts";
import { matchDayPermissions } from "./match-days.ts";
import { portraitPermissions } from "./portraits.ts";
import { seasonPermissions } from "./seasons.ts";

/** `token` is the owner's. The last three belong to another club. */
export const everyone = [
  "stranger",
  "playerKey",
  "member",
  "judge",
  "owner",
  "token",
  "otherOwner",
  "otherToken",
  "otherKey",
] as const;

export type Who = (typeof everyone)[number];
export type Ids = Record<
  | "player"
  | "alias"
  | "absorbed"
  | "match"
  | "member"
  | "invitation"
  | "token"
  | "code"
  | "season"
  | "stage"
  | "lot"
  | "team"
  | "signing"
  | "day"
  | "picture"
  | "board"
  | "seat"
  | "comment"
  | "study"
  | "chapter",
  string
>;

export interface Permission {
  /** Who gets through while the club is private. Everyone else is refused. */
  who: readonly Who[];
  /** Whether everyone gets through once it is public. */
  public?: true;
  query?: (ids: Ids) => Record<string, string>;
  body?: (ids: Ids, slug: string) => object;
  /** What those who get through are told, if not a success. */
  gets?: string | RegExp;
}

const owners: Who[] = ["owner", "token"];
const judges: Who[] = ["judge", ...owners];
const members: Who[] = ["member", ...judges];
const inPerson = (who: readonly Who[]) => who.filter((each) => !/token/i.test(each));
const signedIn: Who[] = ["member", "judge", "owner", "otherOwner"];

const anyone = { who: everyone };
const readers = { who: members, public: true } as const;
const readersAndKey = { who: [...members, "playerKey"], public: true } as const;

const named = () => ({ name: "New name" });
const account = { username: "newcomer", password };
const link = (more = {}) => ({
  who: everyone,
  body: () => ({ secret: "unknown", ...more }),
  gets: "404 dead-link",
});

export const setUp = {
  type: "set-up",
  board: [
    { role: "werewolf", count: 2 },
    { role: "villager", count: 2 },
    { role: "seer", count: 1 },
    { role: "witch", count: 1 },
  ],
  rules: {},
};

const newMatchId = (slug: string) => `${slug.slice(2)}-0000-4000-8000-000000000000`;

/** Every route of the API. `~` stands for `/api/clubs/:club`. */
export const permissions: Record<string, Permission> = {
  ...seasonPermissions,
  ...finalsPermissions,
  ...portraitPermissions,
  "GET /healthz": anyone,
  "GET /readyz": anyone,
  "GET ~/backup": { who: owners },
  "GET ~/seasons/:season/site": { who: owners },
  "GET ~/seasons/:season/site.zip": { who: owners },
  "GET /api/openapi.json": anyone,

  "POST /api/session": { ...anyone, body: (_, slug) => ({ username: `${slug}-extra`, password }) },
  "DELETE /api/session": anyone,
  "GET /api/me": anyone,
  "PATCH /api/me": { who: signedIn, body: named },
  "PUT /api/me/password": {
    who: signedIn,
    body: () => ({ current: "a guess", password }),
    gets: "403 wrong-password",
  },
  "POST /api/links/owner/preview": link(),
  "POST /api/links/owner": link({ account, club: { slug: "new", name: "New" } }),
  "POST /api/links/invitation/preview": link(),
  "POST /api/links/invitation": { ...link({ account }), who: inPerson(everyone) },
  "POST /api/links/reset/preview": link(),
  "POST /api/links/reset": link({ password }),

  "GET /api/clubs": anyone,
  "POST /api/clubs": { who: signedIn, body: () => ({ slug: randomUUID(), name: "New" }) },
  "GET ~": readersAndKey,
  "PATCH ~": { who: ["owner"], body: named },

  "GET ~/members": { who: members },
  "PATCH ~/members/:member": {
    who: ["owner"],
    body: ({ player }) => ({ role: "judge", playerId: player }),
  },
  "DELETE ~/members/:member": { who: ["owner"] },
  "POST ~/members/:member/reset-link": { who: ["owner"] },
  "PUT ~/membership/player": {
    who: inPerson(members),
    body: ({ player }) => ({ playerId: player }),
  },
  "DELETE ~/membership/claim": { who: inPerson(members) },
  "GET ~/claims": { who: members },
  "POST ~/claims/:member/approval": {
    who: ["owner"],
    body: ({ absorbed }) => ({ playerId: absorbed }),
  },
  "DELETE ~/claims/:member": { who: ["owner"] },
  "DELETE ~/membership": { who: inPerson(members) },
  "GET ~/invitations": { who: owners },
  "POST ~/invitations": { who: ["owner"], body: () => ({ role: "owner" }) },
  "DELETE ~/invitations/:invitation": { who: owners },
  "GET ~/tokens": { who: members },
  "POST ~/tokens": { who: inPerson(members), body: named },
  "DELETE ~/tokens/:token": { who: members },

  "GET ~/boards": { who: members },
  "POST ~/boards": { who: judges, body: () => ({ game: "werewolf", name: "Friday", setUp }) },
  "DELETE ~/boards/:board": { who: judges },

  "GET ~/players": readers,
  "POST ~/players": { who: judges, body: named },
  "PATCH ~/players/:player": { who: judges, body: named },
  "POST ~/players/:player/aliases": { who: judges, body: named },
  "DELETE ~/players/:player/aliases/:alias": { who: judges },
  "GET ~/players/:player/merges/:absorbed": { who: owners },
  "PUT ~/players/:player/merges/:absorbed": { who: owners },
  "DELETE ~/players/:player/merges/:absorbed": { who: owners },
  "POST ~/players/:player/erasure": { who: ["owner"], body: () => ({ name: "Keyholder" }) },
  "GET ~/players/:player/link": { who: judges },
  "POST ~/players/:player/link": { who: inPerson(judges) },
  "DELETE ~/players/:player/link": { who: judges },

  "GET ~/players/:player": readersAndKey,
  "GET ~/players/:player/statistics": readersAndKey,
  "GET ~/players/:player/ratings": readersAndKey,
  "GET ~/players/:player/pairs": readersAndKey,
  "GET ~/players/:player/comparison": readersAndKey,
  "GET ~/players/:player/findings": readersAndKey,
  "GET ~/ratings": readers,
  "GET ~/statistics": { ...readers, query: ({ player }) => ({ player }) },
  "GET ~/statistics/boards": readersAndKey,
  "GET ~/statistics/games": readersAndKey,
  "GET ~/statistics/players": readers,
  "GET ~/statistics/matches": {
    ...readersAndKey,
    query: ({ player }) => ({ figure: "overall.won", player }),
  },

  "GET ~/matches": { ...readersAndKey, query: ({ player }) => ({ player }) },
  "GET ~/matches/boards": readersAndKey,
  "GET ~/matches/last-table": { who: judges },
  "GET ~/matches/:match": readersAndKey,
  "GET ~/matches/:match/socket": readers,
  "POST ~/matches": {
    who: judges,
    body: (ids, slug) => {
      const open = { type: "open", setUp, title: null, playedOn: null, kind: "official" };
      const command = { ...open, players: [{ seat: 1, player: ids.player }] };
      return { id: newMatchId(slug), game: "werewolf", submissions: [{ id: "open", command }] };
    },
  },
  "POST ~/matches/:match/commands": {
    who: judges,
    body: ({ player }) => ({
      id: "reseat",
      command: {
        type: "reseat",
        players: [
          { seat: 1, player: null },
          { seat: 2, player },
        ],
      },
    }),
  },
  "POST ~/matches/:match/screen-key": { who: judges },

  // In the sample club, whoever is let in is the room's host. test/rooms has those who are not.
  "GET ~/rooms": { who: members },
  "POST ~/rooms": { who: members, body: () => ({ game: "werewolf", setUp }) },
  "PUT ~/rooms/:code": { who: members, body: () => ({ setUp }) },
  "DELETE ~/rooms/:code": { who: members },
  "PUT ~/rooms/:code/seats/:seat": { who: members, body: () => ({ holder: "bot" }) },
  "DELETE ~/rooms/:code/seats/:seat": { who: members },
  "PUT ~/rooms/:code/seats/:seat/request": {
    who: members,
    body: () => ({ digits: "1234", allow: true }),
    gets: /^(409 request-gone|403 host-only)$/,
  },
  "POST ~/rooms/:code/host": { who: judges },
  "POST ~/rooms/:code/matches": { who: members, body: () => ({ bots: true }) },
  "POST ~/rooms/:code/controls": {
    who: members,
    body: () => ({ id: "a", type: "pause" }),
    gets: /^(409 not-live|403 host-only)$/,
  },
  "PUT ~/rooms/:code/caster": { who: judges, body: () => ({ delay: 60 }) },
  "DELETE ~/rooms/:code/caster": { who: judges },
  "GET /api/rooms/:code": anyone,
  "POST /api/rooms/:code/seats": {
    ...anyone,
    body: () => ({ name: randomUUID() }),
    gets: /^(200|409 (judge-seated|room-full))$/,
  },
  "POST /api/rooms/:code/seats/:seat/request": {
    ...anyone,
    gets: /^(200|409 (seat-has-no-phone|judge-seated|already-seated))$/,
  },
  "PUT /api/rooms/:code/seat": { ...anyone, body: () => ({ seat: 2 }), gets: "403 not-seated" },
  "GET /api/rooms/:code/socket": { ...anyone, query: () => ({ as: "spectator" }) },
  "GET ~/matches/:match/curve": readersAndKey,
  "GET ~/matches/:match/sheet": readersAndKey,
  "POST ~/matches/import": { who: judges, body: () => ({}), gets: "400 unknown-format" },
  "POST ~/tables/preview": { who: judges, body: () => ({}), gets: "400 no-heads" },
  "POST ~/tables/import": { who: judges, body: () => ({}), gets: "400 no-heads" },
  "GET ~/tables/matches": readers,
  "GET ~/tables/players": readers,
  "GET ~/seasons/:season/standings/table": readers,
  "GET /api/sheet.schema.json": anyone,
  ...lessonPermissions,
  "POST /api/demo-club": { who: signedIn },
  ...matchDayPermissions,
  ...broadcastPermissions,
  "GET /api/broadcast": {
    ...anyone,
    query: () => ({ key: "unknown" }),
    gets: "404 no-such-broadcast",
  },
};
