import { joined, type Wording } from "../../../engine/wording.ts";
import type { CustomEffect, CustomRule } from "../roles/custom-rule.ts";
import type { Group } from "../roles/role.ts";

const effects: Readonly<Record<CustomEffect, Wording>> = {
  kill: { zh: "被选中的玩家中毒出局。", en: "A seat that it names dies as if poisoned." },
  protect: {
    zh: "被选中的玩家当晚免于狼刀，与守卫的守护相同。",
    en: "A seat that it names is guarded from the knife.",
  },
  block: {
    zh: "被选中的玩家当晚没有技能；选到狼人则没有狼刀。",
    en: "A seat that it names has no skill that night. If that is a wolf, there is no knife.",
  },
  swap: {
    zh: "当晚落在其中一个号码上的刀、药、守护和查验改落到另一个。",
    en: "That night's knife, potions, guard and checks aimed at one land on the other.",
  },
  "see-side": { zh: "得知对方是狼人还是好人。", en: "It is told whether that seat is a wolf." },
  "see-card": { zh: "得知对方的具体身份。", en: "It is shown that seat's card." },
};

function naming({ fromNight = 1, seats = 1, uses, repeats }: CustomRule): Wording {
  const nights =
    fromNight > 1
      ? { zh: `第${fromNight}夜起每晚`, en: `From night ${fromNight}` }
      : { zh: "每晚", en: "Each night" };
  if (seats === 0) return { zh: `${nights.zh}睁眼，不选人。`, en: `${nights.en} it names nobody.` };
  const clauses = [
    {
      zh: `${nights.zh}可以选 ${seats} 人`,
      en: `${nights.en} it may name ${seats} ${seats > 1 ? "seats" : "seat"}`,
    },
  ];
  if (uses)
    clauses.push({ zh: `整局 ${uses} 次`, en: `${uses > 1 ? `${uses} times` : "once"} a match` });
  if (repeats === "not-running")
    clauses.push({ zh: "不能连续两晚选同一人", en: "never the same twice running" });
  if (repeats === "never") clauses.push({ zh: "每个号码只能选一次", en: "each seat only once" });
  const { zh, en } = joined(clauses, { zh: "，", en: ", " });
  return { zh: `${zh}。`, en: `${en}.` };
}

/** A club's own rule, as a role's summary. */
export function describeRule(group: Group, rule: CustomRule): Wording {
  const sentences = [naming(rule)];
  if (rule.effect) sentences.push(effects[rule.effect]);
  if (rule.announced)
    sentences.push({ zh: "天亮时公布选了谁。", en: "Dawn announces whom it named." });
  if (group === "wolf" && rule.pack === false) {
    sentences.push({
      zh: "与狼队互不相识，狼队全部出局后带刀。",
      en: "It is outside the pack, and has the knife once that is out.",
    });
  }
  if (rule.checksAs === "wolf")
    sentences.push({ zh: "查验结果是狼人。", en: "It checks as a wolf." });
  if (rule.checksAs === "good")
    sentences.push({ zh: "查验结果是好人。", en: "It checks as good." });
  return joined(sentences, { zh: "", en: " " });
}
