import type { World } from "./scripted-world.ts";

/** The roles that it covers, what differs, the difference, and the only seats that may tell. */
export type Pair = [roles: string, secret: string, difference: Partial<World>, knowing: number[]];

/**
 * A match, and others that differ from it in one secret. A night of a difference is laid over the
 * match's own. A role with no line here has its card moved on a small board.
 */
export const pairs: [World, ...Pair[]][] = [
  [
    {
      cards: "W masquerader dancer demon-hunter VVV",
      night2: { dance: [5, 6, 7], ask: 5, mask: 3, hunt: 1 },
    },
    ["dancer", "who dances", { night2: { dance: [4, 5, 6] } }, [3]],
    [
      "masquerader",
      "his seat and his acts",
      {
        cards: "W V dancer demon-hunter V V masquerader",
        night2: { dance: [2, 5, 6], ask: 4, mask: undefined },
      },
      [2, 3, 7],
    ],
    [
      "demon-hunter",
      "whether a hunt or a dance killed",
      { night2: { dance: [1, 5, 6], hunt: undefined } },
      [3, 4],
    ],
  ],
  [
    {
      cards: "W treasure-master psychic masked-man VVV | W V poisoner",
      rules: { firstNightKnife: false },
      night1: { card: "villager", commune: 5 },
      until: "speech",
    },
    [
      "treasure-master psychic",
      "a spare card",
      { cards: "W treasure-master psychic poisoner VVV | W V masked-man" },
      [2, 4],
    ],
    ["poisoner masked-man", "a delayed death", { night1: { card: "poisoner", venom: 4 } }, [2, 4]],
  ],
  [
    {
      cards: "W seer witch V prince VV",
      day1: { exile: 5 },
      day2: { exile: 4 },
      until: "aftermath",
    },
    ["prince", "whether he is dead at the ballots", { cards: "W seer witch VVV prince" }, [5, 7]],
  ],
  [
    {
      cards: "trickster wolf-sorcerer magician seer witch VV",
      night1: { trick: [4, 5], swap: [1, 2], reswap: [3, 4], knife: 6, antidote: 6, check: 7 },
    },
    ["magician", "a swap that moves knife and check", { night1: { swap: [6, 7] } }, [3]],
    ["trickster", "a trick that undoes the swap", { night1: { trick: [1, 2] } }, [1]],
    ["wolf-sorcerer", "his swap", { night1: { reswap: [5, 7] } }, [2]],
  ],
  [
    {
      cards: "W warden seer dreamer VVV",
      night1: { dream: 7 },
      night2: { trade: [5, 6], deal: [5, 6], dream: 1, check: 7 },
    },
    ["warden dreamer", "the pair", { night2: { trade: [5, 7], deal: [5, 7] } }, [2, 5, 6, 7]],
    ["warden", "their choices", { night2: { deal: undefined, betray: [5, 6] } }, [5, 6]],
  ],
  [
    {
      cards: "witch W seer V hunter wolf-king guard V V",
      rules: { puppet: true },
      night1: { puppet: 1, knife: 9, guard: 9, antidote: 9 },
      until: "vote",
    },
    [
      "wolf-king",
      "whether witch or guard is the puppet, and saves in vain",
      { night1: { puppet: 7 } },
      [2, 6],
    ],
    ["hunter", "a puppet hunter", { night1: { puppet: 5, guard: 8 } }, [2, 6, 7]],
  ],
  [
    { cards: "W V seer V W witch V", rules: { puppet: true }, night1: { puppet: 4, check: 4 } },
    [
      "seer",
      "a puppet seer, whose answer is reversed",
      { cards: "WW seer V V witch V", night1: { puppet: 3 } },
      [1, 2, 5],
    ],
    [
      "seer",
      "a puppet, or a wolf, that the seer finds",
      { cards: "W V seer W V witch V", night1: { puppet: 5 } },
      [1, 4, 5],
    ],
  ],
  [
    {
      cards: "blood-moon phantom-king detective police-dog VVV",
      day1: { investigate: 0, accuse: 7 },
      night2: { bite: 6 },
    },
    ["phantom-king", "his shield", { night1: { shield: [2] } }, [2]],
    [
      "police-dog detective",
      "a bite or a knife",
      { night2: { bite: undefined, knife: 6 } },
      [1, 2, 4],
    ],
    [
      "blood-moon",
      "which wolf he is",
      { cards: "phantom-king blood-moon detective police-dog VVV" },
      [1, 2],
    ],
  ],
  [
    {
      cards: "WW V silencer debater bear V",
      night1: { silence: 6 },
      day1: { debate: 1, ayes: [2, 3, 4] },
      until: "vote",
    },
    ["debater", "who backed him", { day1: { ayes: [3, 4, 6] } }, [2, 6]],
    ["silencer bear", "their seats", { cards: "WW V bear debater silencer V" }, [4, 6]],
  ],
  [
    {
      cards: "W thief cupid seer wild-child VV | V guard",
      night1: { steal: "guard", lovers: [4, 6], idol: 7 },
    },
    ["thief", "his card", { night1: { steal: "villager" } }, [2]],
    ["cupid", "whether a lover is a wolf", { night1: { lovers: [1, 6] } }, [1, 3, 4, 6]],
  ],
  [
    { cards: "W wild-child seer witch VVV", night1: { idol: 7, knife: 6 }, until: "vote" },
    ["wild-child", "whether he has turned", { night1: { idol: 6 } }, [2]],
  ],
  [
    {
      cards: "W ghost-bride piper awakened-gargoyle V seer V",
      night1: { groom: 5, witness: 6, convert: 5, enchant: [1, 6] },
    },
    ["ghost-bride", "the witness", { night1: { witness: 7 } }, [2, 5, 6, 7]],
    ["piper", "who is enchanted", { night1: { enchant: [1, 7] } }, [1, 3, 6, 7]],
    ["awakened-gargoyle", "the convert", { night1: { convert: 7 } }, [4, 5, 7]],
  ],
  [
    {
      cards: "wolf-witch eclipse-queen evil-knight pure-maiden seer guard VV",
      night1: { eclipse: 3, scry: 5, gaze: 7, check: 7, guard: 8 },
    },
    ["eclipse-queen", "a mark that turns the guard", { night1: { eclipse: 8 } }, [2]],
    ["wolf-witch pure-maiden", "whom they see", { night1: { scry: 4, gaze: 1 } }, [1, 4]],
  ],
  [
    {
      cards: "W white-wolf-king witch seer VVV",
      rules: { sheriff: true, poisonedTakes: false },
      day1: { stand: [4, 5] },
      until: "vote",
    },
    ["white-wolf-king", "whether he is poisoned", { night1: { poison: 2 } }, [3]],
  ],
  [
    {
      cards: "W gargoyle guard seer VVV",
      rules: { selfKnife: "plain" },
      night1: { knife: 2, guard: 2 },
    },
    [
      "gargoyle",
      "whether the knife was at him, and so no kill",
      { cards: "W V guard seer V V gargoyle" },
      [2, 7],
    ],
  ],
  [
    {
      cards: "W god:换位 seer witch VVV",
      custom: { "custom:换位": { effect: "swap", seats: 2, before: "werewolf" } },
      night1: { "custom:换位": [4, 5], check: 5 },
    },
    [
      "custom",
      "its seat and its swap",
      { cards: "W V seer witch V V god:换位", night1: { "custom:换位": [1, 6] } },
      [2, 7],
    ],
  ],
  [
    {
      cards:
        "nightmare wolf-beauty hidden-wolf mechanical-wolf crow half-blood gravekeeper knight idiot",
      night1: { fear: 9, charm: 8, curse: 1, model: 1, learn: 5 },
    },
    [
      "nightmare wolf-beauty mechanical-wolf",
      "their acts",
      { night1: { fear: 8, charm: 9, learn: 6 } },
      [1, 2, 4],
    ],
    ["crow half-blood", "their acts", { night1: { curse: 2, model: 8 } }, [5, 6]],
    [
      "hidden-wolf gravekeeper knight",
      "their seats",
      {
        cards:
          "nightmare wolf-beauty knight mechanical-wolf crow half-blood hidden-wolf gravekeeper idiot",
      },
      [3, 7, 8],
    ],
  ],
];
