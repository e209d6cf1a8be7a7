import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Wording } from "../../../../../services/engine/wording.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Finding } from "../../../../../services/games/werewolf/roles/role.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { findingNames } from "../../../../../services/games/werewolf/words/names.ts";

/** What the viewer was shown of a seat at night, which is not always the truth. */
interface Learned {
  readonly words: Wording;
  readonly finding: Finding | null;
}

const saved: Learned = { words: { zh: "银水", en: "saved" }, finding: null };

function shown(finding: Finding, { zh, en }: Wording = findingNames[finding]): Learned {
  return { words: { zh: `验：${zh}`, en: `saw: ${en}` }, finding };
}

/** The latest for each seat. A viewer's state holds no night but their own. */
export function learnedIn({ acts, told }: State): Partial<Record<Seat, Learned>> {
  const learned: Partial<Record<Seat, Learned>> = {};
  for (const { skill, target, finding, role } of acts) {
    if (finding) learned[target] = shown(finding, role ? roleName(role) : undefined);
    else if (skill === "antidote") learned[target] = saved;
  }
  for (const { news } of told) {
    if (news.about === "grave") learned[news.seat] = shown(news.finding);
  }
  return learned;
}
