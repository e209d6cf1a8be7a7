import { playedOnSchema } from "../../../engine/history/schema.ts";

/** Which comes first in 03/04/2026, if any date of the column tells. */
export type DateOrder = "day-first" | "month-first" | null;

const months = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const numerals = "〇一二三四五六七八九";
const yearLast = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;

/** 二〇二六年三月十六日 gives 2026年3月16日. */
export function inDigits(text: string): string {
  return text
    .replace(/[零○]/g, "〇")
    .replace(/[〇一二三四五六七八九]/g, (numeral) => String(numerals.indexOf(numeral)))
    .replace(/(\d?)十(\d?)/g, (_, tens: string, ones: string) => (tens || "1") + (ones || "0"));
}

/** Without a weekday or a time of day. */
function bare(cell: string): string {
  const text = cell.normalize("NFKC").toLowerCase();
  const timeless = text
    .replace(/\(?(星期|周|礼拜)[一二三四五六日天]\)?|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?/, "")
    .replace(/(?:t|\s|(?<=[日号]))\s*(上午|下午|晚上?)?\s*\d{1,2}[:时点].*$/, "");
  return inDigits(timeless).trim();
}

function dayOf(year: unknown, month: unknown, day: unknown): string | null {
  const parts = [year, month, day].map((part) => String(part).padStart(2, "0"));
  return playedOnSchema.safeParse(parts.join("-")).data ?? null;
}

/** A smaller number is sooner a year or a match's number than a day before 1955. */
function fromSerial(serial: number, from1904: boolean): string | null {
  if (serial < 20_000 || serial > 80_000) return null;
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return new Date(start + Math.floor(serial) * 86_400_000).toISOString().slice(0, 10);
}

/** 6 Mar 2026, March 6th, 2026 and 6-Mar-26. */
function fromMonthName(text: string): string | null {
  const month = months.findIndex((name) => new RegExp(`(?<![a-z])${name}`).test(text)) + 1;
  const [first = "", second = "", third] = text.match(/\d+/g) ?? [];
  if (month === 0 || third) return null;
  if (first.length === 4) return dayOf(first, month, second);
  return dayOf(second.length === 2 ? `20${second}` : second, month, first);
}

export function dateOrderOf(cells: Iterable<string>): DateOrder {
  const dates = [...cells].map((cell) => yearLast.exec(bare(cell)) ?? []);
  const [dayFirst, monthFirst] = [1, 2].map((part) =>
    dates.some((date) => Number(date[part]) > 12),
  );
  if (dayFirst === monthFirst) return null;
  return dayFirst ? "day-first" : "month-first";
}

/** Null for what is no date, or could be either of two. */
export function parseDay(cell: string, order: DateOrder, from1904: boolean): string | null {
  const text = bare(cell);
  const [, year, month, day] =
    /^(\d{4}|\d\d(?=年)) *[-/.年] *(\d{1,2}) *[-/.月] *(\d{1,2}) *[日号.]?$/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    [];
  if (year) return dayOf(year.padStart(4, "20"), month, day);
  if (/^\d{5}([.,]\d+)?$/.test(text)) return fromSerial(Number.parseInt(text, 10), from1904);

  const [, first, second, lateYear] = yearLast.exec(text) ?? [];
  if (!lateYear) return fromMonthName(text);
  const [dayFirst, monthFirst] = [dayOf(lateYear, second, first), dayOf(lateYear, first, second)];
  if (order) return order === "day-first" ? dayFirst : monthFirst;
  return dayFirst && monthFirst && dayFirst !== monthFirst ? null : (dayFirst ?? monthFirst);
}
