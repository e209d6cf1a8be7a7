const lineWidth = 120;

function entriesOf(value: object): [label: string, field: unknown][] {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  const written = Object.entries(value).filter(([, field]) => field !== undefined);
  return written.map(([key, field]) => [`${JSON.stringify(key)}: `, field]);
}

/** JSON for people to read and edit: a seat, a night, a vote or a pile stays on one line. */
export function layOut(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const inner = `${indent}  `;
  const parts = entriesOf(value).map(([label, field]) => label + layOut(field, inner));
  const line = `${open}${parts.join(", ")}${close}`;
  const isNumbers = Array.isArray(value) && value.every((item) => typeof item === "number");
  if (isNumbers || (!line.includes("\n") && inner.length + line.length <= lineWidth)) return line;
  return `${open}\n${parts.map((part) => inner + part).join(",\n")}\n${indent}${close}`;
}
