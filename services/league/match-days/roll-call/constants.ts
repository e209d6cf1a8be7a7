/** A pasted roll call's characters and lines, and how many characters of a line are read. */
export const rollCallLimits = { text: 20_000, lines: 400, line: 200 };
