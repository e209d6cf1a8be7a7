/** The parts that there are, in one line. */
export function dotted(...parts: (string | false | 0 | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
