import { foldName } from "../../../clubs/names.ts";
import type { Wording } from "../../../engine/wording.ts";
import { fault } from "../../../exchange/fault.ts";
import { cardRules } from "../packs/standard/cards/index.ts";
import { plainGenerals, standardGenerals } from "../packs/standard/generals/index.ts";
import { type CardName, suits } from "../rules/deck.ts";
import { identities } from "../rules/options.ts";
import { identityNames } from "../words/identities.ts";
import { suitMarks, suitNames } from "../words/names.ts";

// The names that people may write in a file, in either language.

/** A name as it is compared: "Lü Bu" is "lu-bu", and "【杀】" is "杀". */
export function squashed(name: string): string {
  return foldName(name)
    .normalize("NFD")
    .replace(/[\p{Mark}\p{Punctuation}\s]/gu, "");
}

interface Named<Id> {
  readonly id: Id;
  readonly name: Wording;
}

/** From each squashed name to its id. */
export type Vocabulary<Id extends string = string> = ReadonlyMap<string, Id>;

function vocabulary<Id extends string>(
  named: readonly Named<Id>[],
  aliases: Readonly<Record<string, Id>> = {},
): Vocabulary<Id> {
  const names = named.flatMap(({ id, name }) =>
    [id, name.en, name.zh].map((word) => [word, id] as const),
  );
  return new Map([...names, ...Object.entries(aliases)].map(([word, id]) => [squashed(word), id]));
}

export const cardWords = vocabulary<CardName>(cardRules(), {
  "Zhuge Repeating Crossbow": "crossbow",
  "Green Dragon Crescent Blade": "crescent-blade",
});

export const suitWords = vocabulary(
  suits.map((id) => ({ id, name: suitNames[id] })),
  {
    ...Object.fromEntries(suits.map((id) => [suitMarks[id], id])),
    红心: "heart",
    草花: "club",
    方片: "diamond",
  },
);

export const generalWords = vocabulary([...standardGenerals(), ...plainGenerals()]);

export const identityWords = vocabulary(
  identities.map((id) => ({ id, name: identityNames[id] })),
  { loyalist: "minister", rebel: "outlaw", renegade: "usurper", spy: "usurper" },
);

export const skillWords = vocabulary(standardGenerals().flatMap(({ skills }) => skills));

/** For ids that have no other English name. */
export function plainWords(chinese: Readonly<Record<string, string>>): Vocabulary {
  return vocabulary(Object.entries(chinese).map(([id, zh]) => ({ id, name: { zh, en: id } })));
}

/** `kind` says what was wanted, for the fault. */
export function lookUp<Id extends string>(
  words: Vocabulary<Id>,
  given: string,
  path: string,
  kind: Wording,
): Id {
  const id = words.get(squashed(given));
  if (id) return id;
  throw fault(path, "unknown-name", `“${given}” is not ${kind.en}.`, `“${given}”不是${kind.zh}。`);
}
