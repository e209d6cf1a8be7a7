export const languages = ["zh", "en"] as const;
export type Language = (typeof languages)[number];

/** One thing to say, in every language, so that none can be forgotten. */
export type Wording = Readonly<Record<Language, string>>;
