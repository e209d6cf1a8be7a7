import { foldName } from "../clubs/names.ts";
import { refusal } from "../engine/refusal.ts";
import type { Wording } from "../engine/wording.ts";
import { Rejection } from "../errors/rejection.ts";
import type { ListedSeason, SeasonHead } from "../league/seasons/replies.ts";

export const aboutSeasonOption: Wording = {
  en: "the latest, unless named",
  zh: "赛季名称，默认为最近的赛季",
};

export const noSeasonYet: Wording = {
  en: "There is no season yet. Import a results table, or start one on the Seasons page.",
  zh: "还没有赛季。请导入成绩表，或在“赛季”页面新建。",
};

export function fullName({ competition, name }: SeasonHead): string {
  return competition ? `${competition} ${name}` : name;
}

function notAmong(seasons: readonly SeasonHead[], wanted: string): Rejection {
  const names = seasons.map(fullName);
  const en = `There is no season "${wanted}". The club has: ${names.join(", ") || "none"}.`;
  const zh = `没有赛季“${wanted}”。现有：${names.join("、") || "无"}。`;
  return new Rejection("missing", refusal("no-such-season", en, zh));
}

/** The latest of that name, with or without its competition's before it. */
export function chooseSeason(
  seasons: readonly ListedSeason[],
  wanted?: string,
): ListedSeason | undefined {
  if (wanted === undefined) return seasons.find(({ matches }) => matches > 0) ?? seasons[0];
  const season = seasons.find((each) => {
    return [each.name, fullName(each)].map(foldName).includes(foldName(wanted));
  });
  if (!season) throw notAmong(seasons, wanted);
  return season;
}
