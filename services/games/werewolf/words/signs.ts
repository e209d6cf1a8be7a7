import type { Seat } from "../../../engine/contract.ts";
import type { Wording } from "../../../engine/wording.ts";
import { roleAt, roleName } from "../roles/index.ts";
import type { Finding, Role } from "../roles/role.ts";
import { awakeAt } from "../rules/night/calls.ts";
import type { Act, SeatNews, State } from "../rules/state.ts";
import { seatList } from "./names.ts";
import { packName } from "./night.ts";

// What the judge shows, in silence, to the role that is awake.

function thumb(seat: Seat, finding: Finding): Wording {
  return finding === "wolf"
    ? { zh: `${seat}号是狼人：拇指向下`, en: `Seat ${seat} is a wolf: thumb down` }
    : { zh: `${seat}号是好人：拇指向上`, en: `Seat ${seat} is good: thumb up` };
}

export function findingSign({ target, finding, role }: Act): Wording | null {
  if (role === undefined) return finding && thumb(target, finding);
  const { zh, en } = roleName(role);
  return { zh: `比出${target}号的身份：${zh}`, en: `Sign the role of seat ${target}: ${en}` };
}

export function newsSign({ seat, news }: SeatNews): Wording {
  switch (news.about) {
    case "shot":
      return news.ready
        ? { zh: `${seat}号可以开枪：拇指向上`, en: `Seat ${seat} could shoot: thumb up` }
        : { zh: `${seat}号不能开枪：拇指向下`, en: `Seat ${seat} could not shoot: thumb down` };
    case "knife":
      return news.seat === null
        ? { zh: "今晚无人被刀：摆手", en: "Nobody was knifed: wave a hand" }
        : { zh: `比出${news.seat}号`, en: `Sign seat ${news.seat}` };
    case "blocked":
      return { zh: "今晚技能被封：双臂交叉", en: "No skill tonight: cross your arms" };
    case "pack": {
      const { zh, en } = packName(news.holdings);
      return { zh: `向${seat}号比出狼队友：${zh}`, en: `Sign the pack to seat ${seat}: ${en}` };
    }
    case "grave":
      return thumb(news.seat, news.finding);
  }
}

/** A wolf outside the pack cannot know that it is out, and so would sleep through its call. */
export function heirSign(state: State, role: Role): Wording | null {
  const heirs = awakeAt(state, role.id).filter((seat) => roleAt(state, seat)?.inherits === role.id);
  if (heirs.length === 0) return null;
  const { zh, en } = seatList(heirs);
  return {
    zh: `狼队已全部出局：轻拍${zh}，由他睁眼刀人`,
    en: `The pack is out: touch ${en}, who now has the knife`,
  };
}
