// Every page loads these, so they are apart from the names that bring in the cards and generals.
import type { Wording } from "../../../engine/wording.ts";
import type { Identity } from "../rules/options.ts";
import type { Winner } from "../rules/state.ts";

export const identityNames: Record<Identity, Wording> = {
  lord: { zh: "主公", en: "Lord" },
  minister: { zh: "忠臣", en: "Minister" },
  outlaw: { zh: "反贼", en: "Outlaw" },
  usurper: { zh: "内奸", en: "Usurper" },
};

export const victories: Record<Winner, Wording> = {
  lord: { zh: "主忠获胜", en: "The Lord's side wins" },
  outlaw: { zh: "反贼获胜", en: "The Outlaws win" },
  usurper: { zh: "内奸获胜", en: "The Usurper wins" },
  draw: { zh: "平局", en: "A draw" },
};
