import type { Wording } from "../../../engine/wording.ts";

/** Fills each `{0}`, `{1}`… of both sentences with the part in that language. */
export function say(zh: string, en: string, ...parts: (Wording | number)[]): Wording {
  const fill = (sentence: string, language: keyof Wording): string => {
    return sentence.replace(/\{(\d)\}/g, (_, index) => {
      const part = parts[Number(index)] ?? "";
      return typeof part === "object" ? part[language] : String(part);
    });
  };
  return { zh: fill(zh, "zh"), en: fill(en, "en") };
}
