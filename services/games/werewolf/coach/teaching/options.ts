import type { Seat } from "../../../../engine/contract.ts";
import type { DilemmaOption } from "../../../../engine/teaching/teaching.ts";
import type { Wording } from "../../../../engine/wording.ts";

export function plainOption(key: string, zh: string, en: string): DilemmaOption {
  return { key, label: { zh, en }, target: null };
}

export function targetOptions(
  way: string,
  verb: Wording,
  targets: readonly Seat[],
): DilemmaOption[] {
  return targets.map((target) => {
    const label = { zh: `${verb.zh} ${target}号`, en: `${verb.en} ${target}` };
    return { key: `${way}:${target}`, label, target };
  });
}

export function optionKey(way: string, target: Seat | null | undefined): string {
  return target ? `${way}:${target}` : "pass";
}
