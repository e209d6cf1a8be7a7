/** The width of a text as it will be drawn. */
type Measure = (text: string) => number;

// A Latin word, a seat's number with its 号, or one character; closing marks stay with what they close.
const pieces =
  /(?:[（(「【]?(?:\d+(?:\.\d+)?[号票]?|[\p{Script=Latin}'’]+|\P{M}\p{M}*))[，。；：、）」】,.;:)!?！？]* */gsu;

export function fitted(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  const letters = [...text];
  while (letters.length > 0 && measure(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}

export function wrapped(text: string, width: number, measure: Measure): string[] {
  const words = text.replace(/\s+/g, " ").match(pieces) ?? [];
  const parts = words.flatMap((word) => (measure(word.trimEnd()) > width ? [...word] : word));
  const lines: string[] = [];
  let line = "";
  for (const part of parts) {
    if (line && measure((line + part).trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += part;
  }
  return line ? [...lines, line.trimEnd()] : lines;
}
