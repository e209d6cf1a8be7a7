import { sanguoshaVocabulary } from "../../../games/sanguosha/formats/spreadsheet-names.ts";
import { werewolfVocabulary } from "../../../games/werewolf/formats/spreadsheet-names.ts";
import type { Vocabulary } from "./vocabulary.ts";

const vocabularies: readonly Vocabulary[] = [werewolfVocabulary, sanguoshaVocabulary];

export function vocabularyOf(gameId: string): Vocabulary {
  const vocabulary = vocabularies.find(({ game }) => game.id === gameId);
  if (!vocabulary) throw new Error(`The game "${gameId}" has no tables.`);
  return vocabulary;
}

/** That of the game which knows the most of these roles. */
export function vocabularyFor(roles: readonly string[]): Vocabulary {
  const known = ({ role }: Vocabulary): number => roles.filter((name) => role(name)).length;
  return vocabularies.reduce((best, each) => (known(each) > known(best) ? each : best));
}
