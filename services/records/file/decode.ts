import { fault } from "../fault.ts";

/** Null if the bytes are not in this encoding. A byte order mark is dropped. */
export function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows even without its byte order mark. */
function utf16Of([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return null;
}

/**
 * Nearly any bytes decode as GBK, Big5 and Latin text included. Only in real GBK are most
 * characters among the common ones, whose two bytes are both high.
 */
function looksLikeGbk(bytes: Uint8Array): boolean {
  let [pairs, common] = [0, 0];
  for (let index = 0; index < bytes.length; index++) {
    const lead = bytes[index] ?? 0;
    if (lead < 0x80) continue;
    const trail = bytes[++index] ?? 0;
    pairs++;
    // Big5 has its commonest characters where GBK has Japanese, Greek and Cyrillic letters.
    if (trail >= 0xa1 && lead >= 0xa1 && (lead <= 0xa3 || lead >= 0xb0)) common++;
  }
  return common * 3 >= pairs * 2;
}

/** Accented letters and curly quotes, here and there among plain ones. */
function looksWestern(text: string): boolean {
  return !/[^\0-\x7f]{3}|[^\0-\x7f\p{Letter}‘’“”–—…·€\xa0]/u.test(text);
}

function decodeLegacy(bytes: Uint8Array): string | null {
  const chinese = looksLikeGbk(bytes) ? decodeAs("gb18030", bytes) : null;
  if (chinese !== null) return chinese;
  const western = decodeAs("windows-1252", bytes);
  return western !== null && looksWestern(western) ? western : null;
}

/** The text of a file in any encoding that Notepad or PowerShell would save it in. */
export function textOf(bytes: Uint8Array): string | null {
  const utf16 = utf16Of(bytes);
  const text = utf16 ? decodeAs(utf16, bytes) : (decodeAs("utf-8", bytes) ?? decodeLegacy(bytes));
  return text?.replace(/^\ufeff+/, "") ?? null;
}

export function decodeText(bytes: Uint8Array): string {
  const text = textOf(bytes);
  if (text !== null && !text.includes("\0")) return text;
  throw fault(
    undefined,
    "not-text",
    "This is not text in UTF-8, UTF-16 or GBK. A sheet is a JSON file: save it as UTF-8.",
    "这不是 UTF-8、UTF-16 或 GBK 编码的文本文件。请把记录单另存为 UTF-8 编码的 .json 文件。",
  );
}
