import type { Prompt } from "./prompts.ts";

/** A prompt with nothing to choose from is not offered. */
export function ifAny(choices: readonly unknown[], prompt: Prompt): Prompt[] {
  return choices.length > 0 ? [prompt] : [];
}
