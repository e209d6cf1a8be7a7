import { expect, test } from "vitest";
import { chooseStep } from "../../../../web/features/club/front-page/steps.ts";

const today = "2026-03-06";
const idle = { today, sent: [], judging: [], upcoming: [], openSeasons: [] };
const tonight = { playedOn: today, tables: 0, present: 0 };
const underWay = { ...tonight, tables: 1, present: 12 };
const sent = [{ ...underWay, yours: [{ sitting: 2, table: 1 }] }];
const drafts = [{ drafts: 2 }];
const abandoned = [{ playedOn: "2026-02-01" }];

test.each([
  ["resume", "tonight's match before the next table", { judging: [{ playedOn: today }], sent }],
  ["table", "a sent table before an old match", { judging: abandoned, sent }],
  ["checkIn", "tonight before old drafts", { upcoming: [tonight], openSeasons: drafts }],
  ["seat", "once people have come", { upcoming: [{ ...tonight, present: 12 }] }],
  ["confirm", "a game's points before the next", { upcoming: [underWay], openSeasons: drafts }],
  ["seat", "the next game before an old match", { upcoming: [underWay], judging: abandoned }],
  ["resume", "an old match when nothing else waits", { judging: abandoned }],
  ["plan", "a season with no day to come", { openSeasons: [{ drafts: 0 }] }],
  ["start", "with a day next week", { upcoming: [{ ...tonight, playedOn: "2026-03-13" }] }],
])("a judge's next step is %s: %s", (kind, _, work) => {
  expect(chooseStep({ ...idle, ...work }).kind).toBe(kind);
});
