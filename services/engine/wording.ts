export const languages = ["zh", "en"] as const;
export type Language = (typeof languages)[number];

/** One thing to say, in every language, so that none can be forgotten. */
export type Wording = Readonly<Record<Language, string>>;

export function joined(parts: readonly Wording[], separator: Wording): Wording {
  return {
    zh: parts.map((part) => part.zh).join(separator.zh),
    en: parts.map((part) => part.en).join(separator.en),
  };
}

/** For words that start a sentence. */
export function capitalised({ zh, en }: Wording): Wording {
  return { zh, en: en.charAt(0).toUpperCase() + en.slice(1) };
}
