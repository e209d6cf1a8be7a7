import { decodeXML } from "entities";
import { Parser } from "saxen";
import { damagedWorkbook } from "./zip.ts";

/** An attribute by its name without a prefix. */
export type Attribute = (name: string) => string | undefined;

export interface XmlVisitor {
  open(tag: string, attribute: Attribute): void;
  close?(tag: string): void;
  text?(text: string): void;
}

/** The parser is fed in pieces, so that a token that is too long is noticed. */
const bytesAtOnce = 2 ** 17;
/** The parser holds an unfinished tag or text whole, and no workbook has one this long. */
const longestToken = 2 ** 20;
const deepest = 64;

function unprefixed(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

export function visitXml(xml: Buffer, visitor: XmlVisitor): void {
  const parser = new Parser();
  let [sinceTag, depth] = [0, 0];
  parser.on("openTag", (name, attributes) => {
    sinceTag = 0;
    if (++depth > deepest) throw damagedWorkbook();
    visitor.open(unprefixed(name), (wanted) => {
      const all = attributes() || {};
      const key = wanted in all ? wanted : Object.keys(all).find((it) => unprefixed(it) === wanted);
      return key && decodeXML(all[key] ?? "");
    });
  });
  parser.on("closeTag", (name) => {
    depth--;
    visitor.close?.(unprefixed(name));
  });
  parser.on("text", (text) => visitor.text?.(decodeXML(text)));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.on("error", () => {
    throw damagedWorkbook();
  });

  const decoder = new TextDecoder();
  for (let start = 0; start < xml.length; start += bytesAtOnce) {
    parser.write(decoder.decode(xml.subarray(start, start + bytesAtOnce), { stream: true }));
    sinceTag += bytesAtOnce;
    if (sinceTag > longestToken) throw damagedWorkbook();
  }
  parser.end();
}
