import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { victories } from "../../../../services/games/werewolf/words/names.ts";
import type { Moment } from "../../../shared/art/use-moment.ts";

export const momentTitles = {
  dawn: { zh: "天亮了", en: "Dawn" },
  peace: { zh: "平安夜", en: "A peaceful night" },
  night: { zh: "昨夜出局", en: "Dead last night" },
  exile: { zh: "放逐", en: "Exiled" },
  explode: { zh: "自爆", en: "Exploded" },
  out: { zh: "出局", en: "Out" },
};

/** Of a night's deaths it takes only the seats, in their own order, whatever else the viewer knows. */
function deathIn(facts: readonly Fact[]): Moment | null {
  const died = facts.filter((fact) => fact.type === "died");
  if (died.length === 0) return null;
  const seats = died.flatMap(({ fates }) => fates.map(({ seat }) => seat)).sort((a, b) => a - b);
  if (seats.length === 0) return { kind: "dawn", title: momentTitles.peace, seats };
  if (died.every(({ time }) => time === "night")) {
    return { kind: "death", title: momentTitles.night, seats };
  }
  const byDay = died.flatMap(({ time, delayed, fates }) =>
    time === "day" && !delayed ? fates : [],
  );
  const allBy = (cause: string): boolean =>
    byDay.filter((fate) => fate.cause === cause).length === seats.length;
  if (allBy("exile")) return { kind: "exile", title: momentTitles.exile, seats };
  return { kind: "death", title: momentTitles[allBy("explode") ? "explode" : "out"], seats };
}

/** The one thing to be felt of these facts. */
export function momentOf(facts: readonly Fact[]): Moment | null {
  const ending = facts.find((fact) => fact.type === "ended")?.ending;
  if (ending) return { kind: "win", title: victories[ending.winner], seats: ending.winners };
  const death = deathIn(facts);
  if (!facts.some(({ type }) => type === "day-broke")) return death;
  return { kind: "dawn", title: momentTitles.dawn, note: death?.title, seats: death?.seats ?? [] };
}
