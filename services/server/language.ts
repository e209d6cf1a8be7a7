import { type Language, languages } from "../engine/wording.ts";

/** The caller's favourite among our languages, by `Accept-Language`; English if neither is. */
export function languageOf(request: { headers: { "accept-language"?: string } }): Language {
  const wishes = (request.headers["accept-language"] ?? "").split(",").flatMap((wish) => {
    const [tag = "", weight = "1"] = wish.toLowerCase().split(/;\s*q=/);
    const language = languages.find((known) => known === tag.trim().split("-")[0]);
    return language && Number(weight) > 0 ? [{ language, weight: Number(weight) }] : [];
  });
  return wishes.sort((one, other) => other.weight - one.weight)[0]?.language ?? "en";
}
