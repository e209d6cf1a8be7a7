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
      shown: { zh: "出局并公布身份（白神）", en: "Leaves, and is announced" },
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
  mechanicalGuard: {
    name: { zh: "机械狼学到的守护", en: "Mechanical wolf's guard" },
    values: {
      plain: { zh: "只挡刀", en: "Stops the knife" },
      reflects: { zh: "挡刀并弹毒", en: "Also turns poison back" },
    },
  },
  mechanicalKnife: {
    name: { zh: "机械狼的额外一刀", en: "Mechanical wolf's extra knife" },
    values: {
      plain: { zh: "普通刀", en: "Like any knife" },
      pierces: { zh: "破盾刀", en: "Nothing stops it" },
    },
  },
  mechanicalShot: {
    name: { zh: "机械狼学到的枪", en: "Mechanical wolf's shot" },
    values: {
      "next-night": { zh: "下一夜起生效", en: "From the next night" },
      "next-dawn": { zh: "天亮即生效", en: "From the next dawn" },
    },
  },
  shotAfter: {
    name: { zh: "何时能开枪", en: "A shot is allowed after" },
    values: {
      "most-deaths": { zh: "被刀、放逐、枪杀或带走", en: "Knife, exile, shot or being taken" },
      "knife-or-exile": { zh: "仅被刀或放逐", en: "Only knife or exile" },
    },
  },
  poisonedTakes: {
    name: { zh: "被毒的白狼王", en: "A poisoned white wolf king" },
    values: {
      true: { zh: "自爆可带人", en: "Takes a seat" },
      false: { zh: "自爆不能带人", en: "Takes nobody" },
    },
  },
  lastWolfCharm: {
    name: { zh: "狼美人是最后一狼", en: "The beauty as last wolf" },
    values: {
      true: { zh: "照常殉情", en: "Takes the charmed" },
      false: { zh: "不能带人", en: "Takes nobody" },
    },
  },
  firstNightKnife: {
    name: { zh: "首夜狼刀", en: "Knife on night 1" },
    values: { true: { zh: "有", en: "Yes" }, false: { zh: "没有", en: "No" } },
  },
  puppet: {
    name: { zh: "傀儡", en: "Puppet" },
    values: {
      false: { zh: "没有", en: "None" },
      true: { zh: "狼队首夜选傀儡", en: "The pack makes one" },
    },
  },
  flippedBadge: {
    name: { zh: "警长白痴翻牌", en: "A sheriff who flips" },
    values: {
      passed: { zh: "移交警徽", en: "Passes the badge" },
      lost: { zh: "警徽流失", en: "Loses the badge for good" },
    },
  },
  fearLasts: {
    name: { zh: "恐惧持续到", en: "Fear lasts" },
    values: {
      night: { zh: "当夜", en: "The night" },
      day: { zh: "次日白天", en: "Through the next day" },
    },
  },
  nightmareExplodes: {
    name: { zh: "梦魇自爆", en: "The nightmare" },
    values: {
      true: { zh: "可以", en: "May explode" },
      false: { zh: "不可以", en: "Cannot explode" },
    },
  },
  selfKnife: {
    name: { zh: "自刀", en: "Wolves who may be knifed" },
    values: {
      any: { zh: "不限", en: "Any" },
      plain: { zh: "仅普通狼人，且非最后一狼", en: "Only a plain one, not the last" },
    },
  },
  idleNights: {
    name: { zh: "空守、空恐、空魅", en: "Passing by guard, nightmare and beauty" },
    values: {
      free: { zh: "不限", en: "Free" },
      limited: {
        zh: "守卫、梦魇不能连空，狼美人不能空",
        en: "Not twice running; the beauty never",
      },
    },
  },
  sheriffPkVote: {
    name: { zh: "警长归PK时的票数", en: "Sheriff's first ballot after calling several" },
    values: { "1.5": { zh: "1.5 票", en: "1.5" }, "1": { zh: "1 票", en: "1" } },
  },
  disqualified: {
    name: { zh: "被判违规的好人", en: "A disqualified good seat" },
    values: {
      leaves: { zh: "判离出局", en: "Leaves" },
      stays: { zh: "留作僵尸牌", en: "Stays as a zombie" },
    },
  },
};

export function switchValueName(name: Switch, value: HouseRules[Switch]): Wording {
  const values: Readonly<Record<string, Wording>> = switchWords[name].values;
  return values[String(value)] ?? { zh: String(value), en: String(value) };
}
