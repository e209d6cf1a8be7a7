/**
 * Typed words: a title, a reason, a note, a speech. A command arrives with `{ text }`, and is stored
 * with `{ textId }`, so that words about a person can be erased without touching an event.
 */
export type Text = { readonly text: string } | { readonly textId: string };

/** The words behind each `textId`. */
export type Texts = Readonly<Record<string, string>>;

/** In UTF-16 code units. */
export const textLimits = { name: 40, title: 120, reason: 500, note: 2_000, speech: 10_000 };

// PostgreSQL stores neither NUL nor half of a surrogate pair.
export function isStorable(words: string): boolean {
  return !/[\0\p{Surrogate}]/u.test(words);
}

export function wordsOf(text: Text, texts: Texts): string {
  if ("text" in text) return text.text;
  return Object.hasOwn(texts, text.textId) ? (texts[text.textId] ?? "") : "";
}

function mapTexts(value: unknown, change: (text: Text) => Text): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if ("text" in value && typeof value.text === "string") return change({ text: value.text });
  if ("textId" in value && typeof value.textId === "string") {
    return change({ textId: value.textId });
  }
  const fields = Object.entries(value).map(([key, field]) => [key, mapTexts(field, change)]);
  return Object.fromEntries(fields);
}

/** Takes the typed words out of a command, leaving ids made from the command's own. */
export function extractTexts<Command>(
  command: Command,
  commandId: string,
): { command: Command; texts: Texts } {
  const texts: Record<string, string> = {};
  const lifted = mapTexts(command, (text) => {
    if ("textId" in text) return text;
    const textId = `${commandId}.${Object.keys(texts).length}`;
    texts[textId] = text.text;
    return { textId };
  });
  return { command: lifted as Command, texts };
}

/** `value` with each text's words in place of its id. */
export function inlineTexts<Value>(value: Value, texts: Texts): Value {
  return mapTexts(value, (text) => ({ text: wordsOf(text, texts) })) as Value;
}

/** The texts that `value` refers to, and no others: all that its reader may be sent. */
export function textsIn(value: unknown, texts: Texts): Texts {
  const found: Record<string, string> = {};
  // It runs for each seat at every move, so it walks without copying.
  const search = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    if ("textId" in part && typeof part.textId === "string") {
      found[part.textId] = wordsOf({ textId: part.textId }, texts);
    } else for (const field of Array.isArray(part) ? part : Object.values(part)) search(field);
  };
  search(value);
  return found;
}
