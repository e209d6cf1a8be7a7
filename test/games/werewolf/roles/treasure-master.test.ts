import { describe, expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

const rules = { firstNightKnife: false };
const gods = ["psychic", "poisoner", "hunter", "dreamer", "masked-man"];

/** Wolf king 3, treasure master 4, villagers 5 to 8, and from 9 the gods but the spare one. */
function withSpare(god: string) {
  const seated = gods.filter((each) => each !== god).join(" ");
  return sheetsOn(`WW wolf-king treasure-master VVVV ${seated} | W V ${god}`, rules);
}

describe("the spare cards", () => {
  const seated = "WW wolf-king treasure-master VVVV psychic poisoner hunter masked-man";
  const faultWith = (spare: string) => sheetsOn(`${seated}${spare}`).fault();

  test("are three: a werewolf, a villager and a god", () => {
    expect(faultWith("")).toBe("spare spare-count");
    expect(faultWith(" | W V")).toBe("spare spare-count");
    expect(faultWith(" | W W dreamer")).toBe("spare wrong-spare");
    expect(faultWith(" | W V V")).toBe("spare wrong-spare");
    expect(sheetsOn("WW treasure-master VVV psychic | wolf-king V hunter").fault()).toBe(
      "spare wrong-spare",
    );
  });

  test("never include his own", () => {
    expect(sheetsOn("WW VVV psychic | treasure-master V hunter").fault()).toBe("spare wrong-spare");
  });

  test("are seen by him alone, who does not know the pack", () => {
    const match = withSpare("dreamer").play(night({ card: "villager" }));
    expect(match.knownTo(4).spare).toEqual(["werewolf", "villager", "dreamer"]);
    expect(match.knownTo(4).roles).toEqual({ 4: "treasure-master" });
    expect(match.knownTo(1).spare).toEqual([]);
    expect(match.knownTo(1).roles).not.toHaveProperty("4");
  });
});

test("each night he must take one of them, and not last night's", () => {
  const { fault } = withSpare("dreamer");
  expect(fault(night())).toBe("rounds[0].night.card must-act");
  expect(fault(night({ card: "hunter" }))).toBe("rounds[0].night.card not-spare");
  expect(fault(round({ card: "villager" }), night({ card: "villager" }))).toBe(
    "rounds[1].night.card same-card",
  );
});

test("a check shows the card that he holds, and he is a wolf all the same", () => {
  const { use } = withSpare("dreamer");
  const seen = (card: string) => use("commune", night({ card, check: 4 }));
  expect(seen("villager")).toMatchObject({ role: "villager", finding: "good" });
  expect(seen("werewolf")).toMatchObject({ role: "werewolf", finding: "wolf" });
  const small = sheetsOn("W treasure-master VVV psychic | W V hunter");
  expect(small.winner(round({ card: "villager" }, exile(1)))).toBeNull();
});

test("a spare card's skill is used only on a night when he holds it", () => {
  const { fault, use } = withSpare("psychic");
  expect(fault(night({ card: "villager", dream: 5, check: 1 }))).toBe(
    "rounds[0].night.check role-is-out",
  );
  expect(use("commune", night({ card: "psychic", dream: 5, check: 3 }))).toMatchObject({
    seats: [4],
    role: "wolf-king",
  });
});

test("the werewolf card gives no knife; once the pack is out he has it, beside his card's skill", () => {
  const { use, out } = sheetsOn("W treasure-master VVV psychic | W V poisoner");
  expect(use("knife", night({ card: "werewolf", kill: 3 }))?.seats).toEqual([1]);
  expect(
    out(round({ card: "villager" }, exile(1)), night({ card: "poisoner", kill: 3, poison: 4 })),
  ).toEqual({ 1: "exile 1", 3: "knife 2", 4: "poison 2" });
});

test("the poisoner card has one poison a match", () => {
  const rounds = [
    round({ card: "poisoner", poison: 5, dream: 6 }),
    round({ card: "villager", dream: 7 }),
  ];
  expect(
    withSpare("poisoner").fault(...rounds, night({ card: "poisoner", poison: 8, dream: 6 })),
  ).toBe("rounds[2].night.poison skill-spent");
});

test("the hunter card gives the shot until the next night, but not after poison", () => {
  const { out, fault } = withSpare("hunter");
  const shots = { shots: { 4: 9 } };
  expect(out(round({ card: "hunter", dream: 5 }, exile(4), shots))).toEqual({
    4: "exile 1",
    9: "shot 1",
  });
  expect(
    out(round({ card: "villager", dream: 5 }), night({ card: "hunter", dream: 6, kill: 4 }, shots)),
  ).toEqual({ 4: "knife 2", 9: "shot 2" });
  expect(fault(night({ card: "hunter", dream: 5, poison: 4 }, shots))).toBe(
    "rounds[0].shots poisoned-hunter",
  );
  expect(
    fault(
      round({ card: "hunter", dream: 5 }),
      round({ card: "villager", dream: 6 }, exile(4), shots),
    ),
  ).toBe("rounds[1].shots no-gun");
});

describe("with the dreamer card", () => {
  const { out, fault } = withSpare("dreamer");
  const dreams = (dream: number, more = {}) => round({ card: "dreamer", dream, ...more });
  const [villager, werewolf] = [round({ card: "villager" }), round({ card: "werewolf" })];

  test("he must dream, and the dream keeps off poison", () => {
    expect(fault(night({ card: "dreamer" }))).toBe("rounds[0].night.dream must-act");
    expect(out(dreams(5, { poison: 5 }))).toEqual({});
  });

  test("the same seat dies if dreamt two nights apart, but not three", () => {
    expect(out(dreams(5), villager, dreams(5))).toEqual({ 5: "dream 3" });
    expect(out(dreams(5), villager, werewolf, dreams(5))).toEqual({});
  });

  test("the dreaming seat dies with him at night, and not by day", () => {
    expect(out(dreams(5, { poison: 4 }))).toEqual({ 4: "poison 1", 5: "dream 1" });
    expect(out(round({ card: "dreamer", dream: 5 }, exile(4)))).toEqual({ 4: "exile 1" });
  });
});

describe("with the masked-man card", () => {
  const { out, fault, play, winner } = sheetsOn(
    "W treasure-master VVVV psychic poisoner | W V masked-man",
  );
  const alone = round({ card: "villager" }, exile(1));
  const stays = round({ card: "masked-man" }, exile(2));

  test("his death at night is delayed", () => {
    const poisoned = { card: "masked-man", poison: 2 };
    expect(play(night(poisoned)).out).toEqual({});
    expect(out(round(poisoned))).toEqual({ 2: "poison 1" });
    expect(winner(alone, night(poisoned))).toBeNull();
    expect(winner(alone, round(poisoned, {}))).toBe("good");
  });

  test("exiled as the last wolf he is shown and stays, and that night may knife a second seat", () => {
    expect(play(alone, stays).knownTo("spectator").roles).toEqual({ 2: "treasure-master" });
    expect(out(alone, stays, night({ card: "villager", kill: 3, secondKill: 4 }))).toEqual({
      1: "exile 1",
      3: "knife 3",
      4: "knife 3",
    });
    expect(fault(alone, stays, night({ card: "villager", kill: 3, secondKill: 3 }))).toBe(
      "rounds[2].night.secondKill same-seat",
    );
  });

  test("there is no second knife on any other night", () => {
    const knives = night({ card: "werewolf", kill: 3, secondKill: 4 });
    expect(fault(alone, knives)).toBe("rounds[1].night.secondKill no-second-knife");
    expect(fault(alone, stays, round({ card: "villager" }), knives)).toBe(
      "rounds[3].night.secondKill no-second-knife",
    );
  });

  test("he stays only once, only as the last wolf, and only while he holds it", () => {
    expect(winner(alone, stays, round({ card: "villager" }), stays)).toBe("good");
    expect(out(stays)).toEqual({ 2: "exile 1" });
    expect(winner(alone, round({ card: "werewolf" }, exile(2)))).toBe("good");
  });
});

describe("with no wolf spare he is good", () => {
  const asGod = sheetsOn("WW treasure-master VV psychic | V hunter poisoner");
  const asVillager = sheetsOn("WW treasure-master VV psychic | V V hunter");

  test("in the group of two of the cards", () => {
    expect(asGod.winner(night({ card: "villager", kill: 6 }))).toBeNull();
    expect(asVillager.winner(night({ card: "villager", kill: 6 }))).toBe("wolves");
    expect(asVillager.winner(round({ card: "hunter", kill: 4 }, exile(5)))).toBeNull();
  });

  test("he wins with good, and cannot explode", () => {
    expect(asGod.ending(round({ card: "poisoner", poison: 1 }, exile(2)))).toMatchObject({
      winner: "good",
      winners: [3, 4, 5, 6],
    });
    expect(asGod.fault(round({ card: "villager" }, { explode: 3 }))).toBe(
      "rounds[0].day.explode cannot-explode",
    );
  });

  test("of two cards that are alike, he may take one after the other", () => {
    expect(asVillager.out(round({ card: "villager" }), night({ card: "villager" }))).toEqual({});
  });
});
