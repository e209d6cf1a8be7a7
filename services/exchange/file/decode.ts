import { isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv from "iconv-lite";
import { fault, unsupportedFile } from "../fault.ts";
import { type Encoding, encodings } from "./encodings.ts";

export interface Decoded {
  readonly text: string;
  /** Null for Unicode, which is certain. Any other may have been taken wrongly. */
  readonly encoding: Encoding | null;
}

/** chardet's confidence when it has seen too few Chinese characters to tell. */
const unsure = 10;

/** How much of a file shows what it is. Further on, a zero byte is only an export's padding. */
const opening = 64;

/** UTF-16 writes each comma and brace with a zero byte. chardet knows it only by its mark. */
function unicodeOf(bytes: Buffer): string | null {
  if (
    bytes.subarray(0, opening).includes(0) ||
    chardet.detect(bytes.subarray(0, 2))?.startsWith("UTF-16")
  )
    return "utf-16";
  return isUtf8(bytes) ? "utf-8" : null;
}

/** What share of the two-byte characters in these bytes are of a kind. */
function shareOf(kind: RegExp, raw: string): number {
  const pairs = raw.match(/[\x80-\xff].?/gs) ?? [];
  return pairs.filter((pair) => kind.test(pair)).length / pairs.length;
}

const commonInGbk = /[\xa1-\xa3\xb0-\xff][\xa1-\xff]/;
/** GBK has no Chinese characters here. */
const commonInBig5 = /^([\xa4-\xa9]|[\xaa-\xaf][\xa1-\xff])/;
const notWestern = /[^\0-\x7f]{3}|[^\0-\x7fÀ-ÿŠšŽžŒœ‘’“”–—·\xa0]/u;

/**
 * chardet needs a dozen Chinese characters, and a file may hold one. So the plain cases go by their
 * bytes: Big5 heads, mostly common GBK, and a few accents among plain letters.
 */
function legacyOf(bytes: Buffer): Encoding {
  const raw = bytes.toString("latin1");
  if (shareOf(commonInBig5, raw.split("\n", 1).join()) > 1 / 2) return "big5";
  if (shareOf(commonInGbk, raw) >= 2 / 3) return "gb18030";
  const [best] = chardet.analyse(bytes).filter(({ name }) => name === "GB18030" || name === "Big5");
  if (best && best.confidence > unsure) return best.name === "Big5" ? "big5" : "gb18030";
  if (!notWestern.test(iconv.decode(bytes, "windows-1252"))) return "windows-1252";
  return shareOf(commonInBig5, raw) >= 1 / 4 ? "big5" : "gb18030";
}

/** `chosen` is for a file that is not Unicode. */
export function decodeText(content: Uint8Array, chosen?: Encoding): Decoded {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const unicode = unicodeOf(bytes);
  const encoding = unicode ? null : (chosen ?? legacyOf(bytes));
  const text = iconv.decode(bytes, encoding ?? unicode ?? "").replace(/^\ufeff+/, "");
  if (text.slice(0, opening).includes("\0") || text.startsWith("%PDF"))
    throw unsupportedFile("not-text");
  if (encoding && text.includes("\ufffd")) {
    const en = `This is not ${encoding} text. Name its encoding (${encodings.join(", ")}), or save it as UTF-8.`;
    const zh = `这个文件不是 ${encoding} 编码。请指定编码（${encodings.join("、")}），或另存为 UTF-8。`;
    throw fault(undefined, "not-text", en, zh);
  }
  return { text, encoding };
}
