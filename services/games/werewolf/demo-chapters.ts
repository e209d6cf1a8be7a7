import type { DemoChapter } from "../../simulation/game-demo.ts";

export const chapters: readonly DemoChapter[] = [
  {
    search: { moment: "elected", by: ["wolf"] },
    title: { zh: "警徽落到狼人手里", en: "A wolf wins the badge" },
    words: {
      zh: "圈出的是狼人。看看哪些好人把票投给了他，再到回放里找找他们为什么信了。",
      en: "The ringed seat is a wolf. See which good seats voted for him, then open the replay to find why.",
    },
    mark: null,
    as: "judge",
  },
  {
    search: { moment: "ballot", byRole: "seer", round: 1, on: ["wolf"] },
    following: { moment: "check", round: 1, on: ["wolf"] },
    title: { zh: "预言家的第一票", en: "The seer's first ballot" },
    words: {
      zh: "你昨晚验出了狼。别的都是猜测，只有这一个是确定的。",
      en: "You found a wolf last night. All else is a guess, and this is certain.",
    },
    mark: "good",
    as: "puzzle",
  },
  {
    search: { moment: "poison", relation: "friend" },
    title: { zh: "女巫毒到好人", en: "The witch poisons a friend" },
    words: {
      zh: "这是女巫当时看到的全部。她毒的是好人：没有把握时，毒药可以再留一夜。",
      en: "This is all that the witch could see, and her target was good. Poison can wait a night.",
    },
    mark: "bad",
    as: "doer",
  },
];
