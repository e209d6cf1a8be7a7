// What one cell says, however it was typed.

/** On one line, and with nothing that cannot be seen or stored. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\p{Control}\s]+/gu, " ")
    .replace(/[\p{Surrogate}\u200b\u2060]/gu, "")
    .trim()
    .normalize();
}

/** A dash that stands for nothing. */
export function isNothing(text: string): boolean {
  return /^[-—–－/／\\]*$/.test(text);
}

/** A formula whose result is not in the file. */
export function isFormula(text: string): boolean {
  return text.startsWith("=");
}

export function isError(text: string): boolean {
  return /^#(N\/A|[A-Z/0]+[!?])$/.test(text);
}

/** Null for 1,500, which is one number in China and another in Germany. */
export function parseNumber(cell: string): number | null {
  if (/^-?\d+(\.\d+)?$/.test(cell)) return Number(cell);
  const text = cell
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/ |分$/g, "")
    .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2")
    .replace(/^([-+]?\d+)[,。](\d{1,2})$/, "$1.$2");
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : null;
}

/** 3, 03, 3号 and #3. */
export function parseSeat(cell: string): number | null {
  const seat = parseNumber(cell.replace(/^(#|seat|no\.)|[号號]位?$/gi, ""));
  return seat !== null && Number.isInteger(seat) && seat >= 1 && seat <= 99 ? seat : null;
}
