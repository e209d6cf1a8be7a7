import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { customId, customName } from "../../../../engine/typed-name.ts";
import { fault } from "../../../../exchange/fault.ts";
import type { GeneralId } from "../../rules/state.ts";
import { generalWords, squashed } from "../vocabulary.ts";

const nameSchema = wordsSchema(textLimits.name).regex(/^.+$/);

/** Any name that is not a standard general's is an expansion's. `custom:` before it makes sure. */
export function parseGeneral(given: string, path: string): GeneralId {
  const custom = customName(given);
  const standard = custom === null && generalWords.get(squashed(given));
  if (standard) return standard;
  const { data: name } = nameSchema.safeParse(custom ?? given);
  if (name) return customId(name);
  const en = `A general's name has 1 to ${textLimits.name} characters, on one line.`;
  throw fault(path, "bad-general", en, `武将名应为 1 至 ${textLimits.name} 个字，不能换行。`);
}

export function makeGeneral(id: GeneralId): string {
  const name = customName(id);
  if (name === null) return id;
  const isPlain = !generalWords.has(squashed(name)) && customName(name) === null;
  return isPlain ? name : id;
}
