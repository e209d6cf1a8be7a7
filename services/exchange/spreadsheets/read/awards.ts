import { foldName } from "../../../clubs/names.ts";
import { refusal } from "../../../engine/refusal.ts";
import { type Award, awards } from "../../../league/points/constants.ts";
import { glossary } from "../glossary.ts";
import { headName } from "../heads.ts";
import { parseSeat } from "./cells.ts";
import { badCell, MatchFault } from "./faults.ts";
import type { SeatLine } from "./lines.ts";

const answer = glossary({
  yes: "是 y 1 true √ ✓ ✔ ✅ ★ mvp svp 背锅",
  no: "否 n 0 false 无 none × ✗",
});

const anAward = { en: "yes, or the name of a player in this match", zh: "“是”，或本局选手的名字" };

/** The rows of those whom this cell gives the award. */
export function namedBy(line: SeatLine, award: Award, lines: readonly SeatLine[]): SeatLine[] {
  const text = line.cells[award];
  if (text === undefined) return [];
  const playerNamed = (name: string): SeatLine | undefined => {
    const folded = foldName(name);
    return lines.find(({ cells }) => foldName(cells.player ?? "") === folded);
  };
  const said = answer(text);
  if (said) return said === "yes" ? [line] : [];
  const one = playerNamed(text);
  if (one) return [one];
  return text.split(/[、,，;；]/).map((name) => {
    const holder = playerNamed(name) ?? lines[(parseSeat(name) ?? 0) - 1];
    if (!holder) throw badCell(line, award, anAward);
    return holder;
  });
}

function givenTwice(line: SeatLine, award: Award, earlier: SeatLine): MatchFault {
  const name = headName(award).zh;
  const en = `Row ${earlier.row} gives this match's ${name} to another player.`;
  const zh = `第${earlier.row}行已经把这一局的 ${name} 给了另一位选手。`;
  return new MatchFault(line, award, refusal("award-twice", en, zh));
}

/** For each seat. A match has one MVP and one SVP, but the blame may be shared. */
export function awardsIn(lines: readonly SeatLine[]): Award[][] {
  const held = new Map(lines.map((line) => [line, new Set<Award>()]));
  for (const award of awards) {
    const grants = lines.flatMap((line) => {
      return namedBy(line, award, lines).map((holder) => ({ line, holder }));
    });
    const [first] = grants;
    const rival = grants.find(({ holder }) => holder !== first?.holder);
    if (first && rival && award !== "scapegoat") throw givenTwice(rival.line, award, first.line);
    for (const { holder } of grants) held.get(holder)?.add(award);
  }
  return [...held.values()].map((each) => [...each]);
}
