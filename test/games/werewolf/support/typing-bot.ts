import { heuristicBot } from "../../../../services/games/werewolf/bots/bot.ts";
import type { WerewolfBot } from "../../../../services/games/werewolf/bots/context.ts";
import { findPrompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import { current } from "../../../../services/games/werewolf/rules/stage.ts";

/** Plays as the bot does, and also types: a line in each speech, and now and then to the pack. */
export function typingBot(line: (seat: number) => string): WerewolfBot {
  return {
    answer(view, dice) {
      const { seat, prompts, knowledge } = view;
      const command = heuristicBot.answer(view, dice);
      if (!command) return null;
      const now = current(knowledge);
      // The first mention is its being given the floor.
      const turns = now.name === "speeches" ? now.spoken.filter((other) => other === seat) : [];
      if (findPrompt(prompts, "speak") && turns.length === 1) {
        return { type: "speak", seat, speech: { text: line(seat) } };
      }
      const whispers = findPrompt(prompts, "whisper") && dice(3) === 0;
      return whispers ? { type: "whisper", seat, words: { text: line(seat) } } : command;
    },
  };
}
