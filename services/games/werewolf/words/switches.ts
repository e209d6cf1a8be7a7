import type { Wording } from "../../../engine/wording.ts";
import type { HouseRules, Switch } from "../rules/house-rules.ts";

interface SwitchWords<Name extends Switch> {
  readonly name: Wording;
  readonly values: Readonly<Record<`${HouseRules[Name]}`, Wording>>;
}

export const switchWords: { readonly [Name in Switch]: SwitchWords<Name> } = {
  sheriff: {
    name: { zh: "警长", en: "Sheriff" },
    values: { true: { zh: "有警长", en: "Elected" }, false: { zh: "无警长", en: "None" } },
  },
  winRule: {
    name: { zh: "狼人胜利条件", en: "Wolves win by" },
    values: {
      side: { zh: "屠边", en: "All gods or all villagers" },
      all: { zh: "屠城", en: "Every good seat" },
      judge: { zh: "胜负由法官宣布", en: "The judge calls the result" },
    },
  },
  witchSelfSave: {
    name: { zh: "女巫自救", en: "Witch saves herself" },
    values: {
      never: { zh: "不可自救", en: "Never" },
      "first-night": { zh: "仅首夜", en: "On night 1" },
      always: { zh: "全程可自救", en: "Always" },
    },
  },
  guardPlusAntidote: {
    name: { zh: "同守同救", en: "Guarded and saved" },
    values: { dies: { zh: "死亡", en: "Dies" }, lives: { zh: "存活", en: "Lives" } },
  },
  idiot: {
    name: { zh: "白痴被放逐", en: "An exiled idiot" },
    values: {
      stays: { zh: "翻牌留场", en: "Flips and stays" },
      leaves: { zh: "出局", en: "Leaves" },
    },
  },
  electionRunoffVoters: {
    name: { zh: "警长PK由谁投票", en: "Election runoff voters" },
    values: {
      original: { zh: "仅警下玩家", en: "Those who never stood" },
      "everyone-else": { zh: "PK台下所有人", en: "All outside the tie" },
    },
  },
  explosionsToLoseBadge: {
    name: { zh: "自爆吞警徽", en: "Explosions that lose the badge" },
    values: { 2: { zh: "双爆", en: "Two" }, 1: { zh: "单爆", en: "One" } },
  },
  lastWords: {
    name: { zh: "遗言", en: "Last words" },
    values: {
      "first-night-and-day": { zh: "首夜及白天出局", en: "Night 1 and by day" },
      "first-night": { zh: "仅首夜", en: "Night 1 only" },
      all: { zh: "都有", en: "Everyone" },
    },
  },
  nightOrder: {
    name: { zh: "夜间顺序", en: "Night order" },
    values: {
      "wolves-first": { zh: "狼人先睁眼", en: "Wolves first" },
      "guard-first": { zh: "守卫先睁眼", en: "Guard first" },
    },
  },
  packDisagrees: {
    name: { zh: "狼队刀口不一致", en: "When the pack disagrees" },
    values: {
      plurality: { zh: "按多数，平票抽签", en: "Most picks; a tie by lot" },
      "no-kill": { zh: "空刀", en: "No kill" },
    },
  },
};

export function switchValueName(name: Switch, value: HouseRules[Switch]): Wording {
  const values: Readonly<Record<string, Wording>> = switchWords[name].values;
  return values[String(value)] ?? { zh: String(value), en: String(value) };
}
