import type { Seat } from "../../../../engine/contract.ts";
import type { Option } from "../../../../engine/teaching/teaching.ts";
import type { Wording } from "../../../../engine/wording.ts";

export function plain(key: string, zh: string, en: string): Option {
  return { key, label: { zh, en }, target: null };
}

export function aimed(way: string, verb: Wording, targets: readonly Seat[]): Option[] {
  return targets.map((target) => {
    const label = { zh: `${verb.zh} ${target}号`, en: `${verb.en} ${target}` };
    return { key: `${way}:${target}`, label, target };
  });
}

export function keyOf(way: string, target: Seat | null | undefined): string {
  return target ? `${way}:${target}` : "pass";
}
