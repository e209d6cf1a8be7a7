import { type Language, languages } from "../engine/wording.ts";

/** Found ahead of parsing, because the help and the parser's complaints are in it too. */
export function languageOf(call: readonly string[], env: NodeJS.ProcessEnv): Language {
  const joined = call.join(" ");
  const asked = languages.find((language) => {
    return new RegExp(`(^| )--lang[ =]${language}( |$)`).test(joined);
  });
  if (asked) return asked;
  const locale =
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.startsWith("zh") ? "zh" : "en";
}
