import type { Permission } from "./table.ts";

const judges = { who: ["judge", "owner", "token"] } as const;
const delayed = { ...judges, body: () => ({ delay: 60 }) };

// The sample club's match is over. Seats, keys and the judge's switch are in league/broadcast.test.ts.
export const broadcastPermissions: Record<string, Permission> = {
  "GET ~/match-days/:day/tables/:table/broadcast": judges,
  "PUT ~/match-days/:day/tables/:table/broadcast": delayed,
  "DELETE ~/match-days/:day/tables/:table/broadcast": judges,
  "GET ~/matches/:match/broadcast": judges,
  "PUT ~/matches/:match/broadcast": { ...delayed, gets: "409 nothing-to-broadcast" },
  "DELETE ~/matches/:match/broadcast": judges,
  "PUT ~/matches/:match/broadcast/roles": {
    ...judges,
    body: () => ({ broadcast: "00000000-0000-4000-8000-000000000000", on: true }),
    gets: /^(403 not-the-judge|404 no-such-broadcast)$/,
  },
};
