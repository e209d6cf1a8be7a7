import type { Language } from "../../../services/engine/wording.ts";
import { currentLanguage } from "../i18n/language.ts";
import type { Named } from "./named.ts";

// One for each seat of the largest table. No person is called so, and none hints at a role.
const machines: Readonly<Record<Language, readonly string[]>> = {
  zh: "面包 收音 缝纫 打字 拖拉 留声 豆浆 游戏 挖掘 照相 传真 榨汁 吹风 咖啡 直升 洗衣 放映 爆米花"
    .split(" ")
    .map((kind) => `${kind}机`),
  en: "Toaster Radio Bobbin Typer Tractor Jukebox Kettle Arcade Digger Camera Fax Juicer Dryer Mocha Copter Washer Cine Popcorn"
    .split(" ")
    .map((kind) => `${kind} Bot`),
};

/** It goes with the seat's number alone. */
export function botName(seat: number): string {
  return machines[currentLanguage()][seat - 1] ?? "";
}

/** The seat whose bot has this name, or 0. A player who has taken such a name has an id. */
export function botSeatOf({ id, name }: Named): number {
  return id ? 0 : Math.max(machines.zh.indexOf(name), machines.en.indexOf(name)) + 1;
}
