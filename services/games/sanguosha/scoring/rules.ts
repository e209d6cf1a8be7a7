import type { SchemePreset, ScoringRule } from "../../../league/points/replies.ts";
import { byTotal, priced } from "../../../league/points/scheme.ts";
import { loss, survival, win } from "../../../league/points/scoring.ts";

function winAs(identity: string, zh: string, en: string): ScoringRule {
  const name = { zh: `${zh}获胜`, en: `A win as ${en}` };
  return { id: `win-as-${identity}`, column: "result", name };
}

export const rules: readonly ScoringRule[] = [
  { ...win, name: { zh: "获胜（任何身份）", en: "A win, in any identity" } },
  winAs("lord", "主公", "the Lord"),
  winAs("minister", "忠臣", "a Minister"),
  winAs("outlaw", "反贼", "an Outlaw"),
  winAs("usurper", "内奸", "the Usurper"),
  { id: "draw", column: "result", name: { zh: "平局", en: "A draw" } },
  loss,
  survival,
  {
    id: "kill",
    column: "behaviour",
    name: { zh: "击杀对手", en: "Killing an opponent" },
    repeats: true,
  },
  {
    id: "friendly-kill",
    column: "behaviour",
    name: { zh: "误杀队友", en: "Killing an ally" },
    repeats: true,
  },
  {
    id: "last-duel",
    column: "special",
    name: { zh: "内奸与主公单挑", en: "The Usurper reaches the last duel" },
  },
];

export const identities: SchemePreset = {
  id: "identities",
  name: { zh: "身份局积分", en: "Points by identity" },
  about: {
    zh: "主公、忠臣胜 5 分，反贼 4 分，内奸 10 分；存活、击杀各 +1；内奸进入单挑 +3。",
    en: "A win is 5 for the Lord's side, 4 for Outlaws, 10 for the Usurper. Survival and kills +1; the last duel +3.",
  },
  scheme: {
    prices: {
      "win-as-lord": priced(5),
      "win-as-minister": priced(5),
      "win-as-outlaw": priced(4),
      "win-as-usurper": priced(10),
      draw: priced(1),
      survival: priced(1),
      kill: priced(1, 3),
      "friendly-kill": priced(-1),
      "last-duel": priced(3),
    },
    awards: { mvp: 1, svp: 0.5, scapegoat: 0 },
    fouls: { least: 0.5, most: 3 },
    ranking: { ...byTotal, tieBreaks: ["won", "mvp", "svp"] },
  },
};
