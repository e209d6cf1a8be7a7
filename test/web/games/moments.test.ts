import { describe, expect, test } from "vitest";
import { catalogue as sanguoshaArt } from "../../../web/games/sanguosha/catalogue.ts";
import { momentOf as sanguoshaMoment } from "../../../web/games/sanguosha/table/moments.ts";
import { catalogue as werewolfArt } from "../../../web/games/werewolf/catalogue.ts";
import { momentOf } from "../../../web/games/werewolf/table/moments.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";

const dealt = table(standard, { sheriff: false });
const momentsIn = (match) => match.steps.flatMap(({ facts }) => momentOf(facts) ?? []);
const told = ({ kind, title, note, seats }) =>
  [kind, title.zh, note?.zh, ...seats].filter(Boolean).join(" ");
const unbrushed = (title: string, { brushed }) =>
  [...title].filter((character) => !brushed.join().includes(character));

describe("in Werewolf", () => {
  test("dawn tells who died, or that nobody did, and an exile is a moment of its own", () => {
    const moments = momentsIn(dealt.night().exile(1).night({ kill: 5 }));
    expect(moments.map(told)).toEqual([
      "dawn 天亮了 平安夜",
      "exile 放逐 1",
      "dawn 天亮了 昨夜出局 5",
    ]);
    expect(moments.flatMap(({ title }) => unbrushed(title.zh, werewolfArt))).toEqual([]);
  });

  test("with an election, the night's deaths come after it and not at dawn", () => {
    const match = table(standard).night({ kill: 5 }).elect(9);
    expect(momentsIn(match).map(told)).toEqual(["dawn 天亮了", "death 昨夜出局 5"]);
  });

  test("a night's deaths look the same whatever their causes, even to one who knows them", () => {
    const [one, other] = [dealt.night({ kill: 5, poison: 6 }), dealt.night({ kill: 6, poison: 5 })];
    expect(momentsIn(one).map(told)).toEqual(["dawn 天亮了 昨夜出局 5 6"]);
    expect(momentsIn(other)).toEqual(momentsIn(one));
  });

  test("the win takes the place of the death that brought it", () => {
    const match = table("W VVVV seer", { sheriff: false }).night().exile(1);
    expect(momentsIn(match).slice(1).map(told)).toEqual(["win 好人胜利 2 3 4 5 6"]);
  });
});

test("in Sanguosha a death turns up its identity, in words that the brush face has", () => {
  const moment = sanguoshaMoment([{ type: "died", seat: 3, identity: "usurper", killer: 1 }]);
  expect([told(moment), moment.emblem]).toEqual(["death 内奸阵亡 3", "sanguosha-usurper"]);
  expect(unbrushed(moment.title.zh, sanguoshaArt)).toEqual([]);
});
