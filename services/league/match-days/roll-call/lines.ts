import { isRemark } from "./words.ts";

// Splits a pasted roll call (接龙) into what was written for each person. It knows no player.

export interface WrittenLine {
  /** As it was written, without its number. */
  readonly text: string;
  /** `loose` has no number in a numbered list, and so may be a heading or a remark. */
  readonly kind: "entry" | "loose" | "example";
  /** Whether it stands under a heading such as 请假. */
  readonly isAway: boolean;
}

const example = /^(例如?|示例|举例|格式|e\.?g\.?|example)(\s|[:：]|$)/i;
const heading = /^[#＃]\s*(接龙|group\s*note)?|^接龙$/i;
const section =
  /^[\p{P}\p{S}\s]*(请假|缺席|不来|报名|参加|替补|候补)(名单|人员|的)?[\p{P}\p{S}\s]*?(?:[:：]\s*(.*))?$/u;
const awaySections = ["请假", "缺席", "不来"];

/** Digits of any width, a circled number or a keycap, and what closes the number. */
const numbered =
  /^[(（[【]?(?<number>(?:[0-9０-９]\uFE0F?\u20E3?){1,3}|[①-⑳⒈-⒛]|🔟)(?<close>\s*(?:[.．。、,，:：)）\]】]|号(?=\s))?\s*)(?<rest>.*)$/u;
/** What makes the number before it a date, a time or a count. */
const unit = /^([年月日号点时人桌局场个位/\-~]|[ap]m\b)/i;

/** What follows the line's number, or null if it has none. */
function afterNumber(line: string, expected: number): { number: number; rest: string } | null {
  const { number: written, close = "", rest = "" } = numbered.exec(line)?.groups ?? {};
  if (!written) return null;
  const number = Number.parseInt(written.normalize("NFKC").replace(/[^\d.]/g, ""), 10) || 10;
  const isNext = number === expected;
  // 19:00 and 3.6 are not numbered lines, though 3.007 may be the third.
  const runsOn = !/\s|[、)）]/.test(close) && /^[0-9０-９]/.test(rest);
  if (runsOn && (!isNext || /^[:：]?$/.test(close))) return null;
  if (close !== "" || /[^0-9０-９]/.test(written)) return { number, rest };
  return isNext && !unit.test(rest) ? { number, rest } : null;
}

/** Some chats lose the line breaks of what is copied from them. */
function unjoined(line: string): string[] {
  const parts = line.split(/\s(?=[0-9０-９]{1,3}[.．、](?![0-9０-９]))/);
  return parts.filter((part) => /^[0-9０-９]/.test(part)).length > 1 ? parts : [line];
}

/** Several names on one line. A remark stays with the name before it. */
function listed(text: string): string[] {
  const names: string[] = [];
  for (const part of text.split(/[、,，;；]/).map((each) => each.trim())) {
    if (names.length > 0 && isRemark(part)) names.push(`${names.pop()} ${part}`);
    else if (part) names.push(part);
  }
  return names;
}

export function parseRollCall(pasted: string): WrittenLine[] {
  const lines = pasted
    .split(/[\r\n\u2028\u2029]+/)
    .flatMap(unjoined)
    .map((line) => line.replace(/[\u200B\u200E\u200F\uFEFF]/g, "").trim())
    .filter((line) => line !== "" && !heading.test(line));
  const found: WrittenLine[] = [];
  let [expected, isAway] = [1, false];
  for (const line of lines) {
    const entry = afterNumber(line, expected);
    const text = entry?.rest ?? line;
    const [, word, , names] = (!entry && section.exec(line)) || [];
    if (entry) expected = entry.number + 1;
    if (word) {
      const away = awaySections.includes(word);
      // A heading with its names beside it says nothing of the lines below.
      if (!names) isAway = away;
      for (const name of listed(names ?? ""))
        found.push({ text: name, kind: "entry", isAway: away });
    } else if (example.test(text)) found.push({ text, kind: "example", isAway });
    else if (text) found.push({ text, kind: entry ? "entry" : "loose", isAway });
  }
  const hasNumbers = expected > 1;
  return found.flatMap((line) => {
    if (line.kind !== "loose" || hasNumbers) return line;
    return listed(line.text).map((text) => ({ ...line, text, kind: "entry" as const }));
  });
}
