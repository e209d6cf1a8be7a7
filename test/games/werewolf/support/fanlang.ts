export const bySeat = (words: string) => {
  return Object.fromEntries(words.split(" ").map((word, index) => [index + 1, word]));
};

/** An invented match in the platform's form. */
export function fanLangFile(changes: object = {}, audio: object = {}) {
  return {
    origin: "20230102193000_1.json",
    video: { fps: 10 },
    game_state: {
      roles: bySeat("Werewolf Werewolf Werewolf Villager Villager Villager Seer Witch Hunter"),
      final: bySeat("exiled suicide poisoned killed killed in_game in_game in_game in_game"),
      "Day 1 Night": { Seer: 1, Werewolf: 8, "Witch antidote": 8, "Death Message": [] },
      "Day 1 Daytime": {
        "Voting Pattern": { 1: 7, 7: 1, 9: -1 },
        "Voting Pattern (Round 2)": { 4: 1 },
        "Voting Result": 1,
      },
      "Day 2 Night": { Werewolf: 4, Witch: -1, "Death Message": [4] },
      "Day 2 Daytime": { suicide: 2 },
      "Day 3 Night": { Werewolf: 5, "Witch poison": 3, "Death Message": [3, 5] },
      "Day 3 Daytime": {},
      "Game Result": "The good side wins",
      player_id: ["5f3a", "77c1"],
      ...changes,
    },
    task_time: {
      "Day 1 Daytime - [1] gives the last words": [90, 99],
      "Day 1 Daytime - [7] is speaking": [10, 30],
      "Day 1 Daytime - [6] is speaking": [30, 34],
      "Day 1 Daytime - Start voting": [40, 50],
      "Day 1 Daytime - [1] is speaking(Round 2)": [50, 70],
    },
    audio: {
      "Day 1 Daytime - [1] gives the last words": { duration: "8.5", text: "走了。" },
      "Day 1 Daytime - [1] is speaking (round 2)": { duration: "20", text: "我是好人。" },
      "Day 1 Daytime - [7] is speaking": { duration: "19.1", text: "一号查杀。" },
      ...audio,
    },
  };
}
