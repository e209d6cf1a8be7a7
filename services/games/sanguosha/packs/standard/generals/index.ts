import type { GeneralId } from "../../../rules/state.ts";
import { caoCao } from "./cao-cao.ts";
import { daQiao } from "./da-qiao.ts";
import { diaoChan } from "./diao-chan.ts";
import { ganNing } from "./gan-ning.ts";
import type { General } from "./general.ts";
import { guanYu } from "./guan-yu.ts";
import { guoJia } from "./guo-jia.ts";
import { huaTuo } from "./hua-tuo.ts";
import { huangGai } from "./huang-gai.ts";
import { huangYueying } from "./huang-yueying.ts";
import { liuBei } from "./liu-bei.ts";
import { luBu } from "./lu-bu.ts";
import { luMeng } from "./lu-meng.ts";
import { luXun } from "./lu-xun.ts";
import { maChao } from "./ma-chao.ts";
import { simaYi } from "./sima-yi.ts";
import { sunQuan } from "./sun-quan.ts";
import { sunShangxiang } from "./sun-shangxiang.ts";
import { xiahouDun } from "./xiahou-dun.ts";
import { xuChu } from "./xu-chu.ts";
import { zhangFei } from "./zhang-fei.ts";
import { zhangLiao } from "./zhang-liao.ts";
import { zhaoYun } from "./zhao-yun.ts";
import { zhenJi } from "./zhen-ji.ts";
import { zhouYu } from "./zhou-yu.ts";
import { zhugeLiang } from "./zhuge-liang.ts";

// These are functions, because the generals and the rules that they call on import each other.

export function standardGenerals(): General[] {
  return [
    caoCao,
    simaYi,
    xiahouDun,
    zhangLiao,
    xuChu,
    guoJia,
    zhenJi,
    liuBei,
    guanYu,
    zhangFei,
    zhugeLiang,
    zhaoYun,
    maChao,
    huangYueying,
    sunQuan,
    ganNing,
    luMeng,
    huangGai,
    zhouYu,
    daQiao,
    luXun,
    sunShangxiang,
    huaTuo,
    luBu,
    diaoChan,
  ];
}

/** Those whom the Lord is always offered. */
export function lordlyGenerals(): General[] {
  return standardGenerals().filter(({ skills }) => skills.some((skill) => skill.lord));
}

/** For the beginners' table. */
export function plainGenerals(): General[] {
  const plain = { kingdom: null, gender: "male", skills: [] } as const;
  return [
    { id: "general", name: { zh: "武将", en: "General" }, hp: 4, ...plain },
    { id: "official", name: { zh: "文官", en: "Civil Official" }, hp: 3, ...plain },
  ];
}

let byId: Map<GeneralId, General> | undefined;

export function findGeneral(id: GeneralId): General | undefined {
  byId ??= new Map(
    [...standardGenerals(), ...plainGenerals()].map((general) => [general.id, general]),
  );
  return byId.get(id);
}
