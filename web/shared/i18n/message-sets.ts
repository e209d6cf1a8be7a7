import type { Language } from "../../../services/engine/wording.ts";
import { type Lazy, lazily } from "../ui/lazy.ts";

function inBoth<Words>(
  zh: () => Promise<Words>,
  en: () => Promise<NoInfer<Words>>,
): Record<Language, Lazy<Words>> {
  return { zh: lazily(zh), en: lazily(en) };
}

/** Each is a few topics that are fetched together. Every page has `common`, so keep that small. */
export const messageSets = {
  common: inBoth(
    () => import("../messages/zh/common.ts"),
    () => import("../messages/en/common.ts"),
  ),
  replay: inBoth(
    () => import("../messages/zh/replay.ts"),
    () => import("../messages/en/replay.ts"),
  ),
  lessons: inBoth(
    () => import("../messages/zh/lessons.ts"),
    () => import("../messages/en/lessons.ts"),
  ),
  analysis: inBoth(
    () => import("../messages/zh/analysis.ts"),
    () => import("../messages/en/analysis.ts"),
  ),
  club: inBoth(
    () => import("../messages/zh/club.ts"),
    () => import("../messages/en/club.ts"),
  ),
  statistics: inBoth(
    () => import("../messages/zh/statistics.ts"),
    () => import("../messages/en/statistics.ts"),
  ),
  league: inBoth(
    () => import("../messages/zh/league.ts"),
    () => import("../messages/en/league.ts"),
  ),
  judge: inBoth(
    () => import("../messages/zh/judge.ts"),
    () => import("../messages/en/judge.ts"),
  ),
  room: inBoth(
    () => import("../messages/zh/room.ts"),
    () => import("../messages/en/room.ts"),
  ),
};

export type MessageSet = keyof typeof messageSets;

export type MessagesOf<Set extends MessageSet> = Readonly<
  NonNullable<(typeof messageSets)[Set]["zh"]["value"]>
>;

export type SharedMessages = MessagesOf<"common"> &
  MessagesOf<"replay"> &
  MessagesOf<"lessons"> &
  MessagesOf<"analysis"> &
  MessagesOf<"club"> &
  MessagesOf<"statistics"> &
  MessagesOf<"league"> &
  MessagesOf<"judge"> &
  MessagesOf<"room">;
