import { isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv from "iconv-lite";
import { fault } from "../fault.ts";
import { type Encoding, encodings } from "./encodings.ts";
import { unreadKind } from "./kinds.ts";

export interface Decoded {
  readonly text: string;
  /** Null for Unicode, which is certain. Any other may have been taken wrongly. */
  readonly encoding: Encoding | null;
}

/** chardet's confidence when it has seen too few Chinese characters to tell. */
const unsure = 10;

/** UTF-16 writes each comma and brace with a zero byte. chardet knows it only by its mark. */
function unicodeOf(bytes: Buffer): string | null {
  if (bytes.includes(0)) return "utf-16";
  return isUtf8(bytes) ? "utf-8" : null;
}

/**
 * chardet needs a dozen Chinese characters, and a sheet may hold one. So GBK's common characters,
 * whose two bytes are both high, are counted first; and three high bytes in a row are not Western.
 */
function legacyOf(bytes: Buffer): Encoding {
  const raw = bytes.toString("latin1");
  const pairs = raw.match(/[\x80-\xff].?/gs) ?? [];
  const common = pairs.filter((pair) => /[\xa1-\xa3\xb0-\xff][\xa1-\xff]/.test(pair));
  if (common.length * 3 >= pairs.length * 2) return "gb18030";
  const [best] = chardet.analyse(bytes).filter(({ name }) => name === "GB18030" || name === "Big5");
  if (best && best.confidence > unsure) return best.name === "Big5" ? "big5" : "gb18030";
  if (!/[\x80-\xff]{3}/.test(raw)) return "windows-1252";
  // Big5 has its commonest characters where GBK has Japanese, Greek and Cyrillic letters.
  return pairs.some((pair) => /^[\xa4-\xaf]/.test(pair)) ? "big5" : "gb18030";
}

/** `chosen` is for a file that is not Unicode. */
export function decodeText(content: Uint8Array, chosen?: Encoding): Decoded {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const unicode = unicodeOf(bytes);
  const encoding = unicode ? null : (chosen ?? legacyOf(bytes));
  const text = iconv.decode(bytes, encoding ?? unicode ?? "").replace(/^\ufeff+/, "");
  if (text.includes("\0") || text.startsWith("%PDF")) throw unreadKind("not-text");
  if (encoding && text.includes("\ufffd")) {
    const en = `This is not ${encoding} text. Name its encoding (${encodings.join(", ")}), or save it as UTF-8.`;
    const zh = `这个文件不是 ${encoding} 编码。请指定编码（${encodings.join("、")}），或另存为 UTF-8。`;
    throw fault(undefined, "not-text", en, zh);
  }
  return { text, encoding };
}
