import type { Wording } from "../../../engine/wording.ts";
import { defaultOptions, identityCards } from "./options.ts";
import type { State } from "./state.ts";

const variants = {
  "two-usurpers": { zh: "双内", en: "two Usurpers" },
  "two-outlaws": { zh: "双反", en: "two Outlaws" },
  beginners: { zh: "无技能", en: "no skills" },
} satisfies Record<string, Wording>;

/** Such as `8` or `8,two-usurpers`: the size, and what sets the table apart from the usual one. */
export function makeBoardKey({ players, options }: State): string {
  const seats = players.length;
  const isUsual =
    identityCards(seats, options).join() === identityCards(seats, defaultOptions).join();
  const identities = isUsual ? [] : [seats === 4 ? "two-outlaws" : "two-usurpers"];
  return [seats, ...identities, ...(options.beginners ? ["beginners"] : [])].join(",");
}

export function boardName(key: string): Wording {
  const [seats, ...parts] = key.split(",");
  const named = Object.entries(variants).flatMap(([id, name]) => (parts.includes(id) ? name : []));
  return {
    zh: [`${seats}人身份局`, ...named.map(({ zh }) => zh)].join(" · "),
    en: [`${seats} players`, ...named.map(({ en }) => en)].join(", "),
  };
}
