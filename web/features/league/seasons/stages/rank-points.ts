/** Numbers with spaces, commas or slashes between them, as a Chinese keyboard types them too. */
export function parseRankPoints(typed: string): number[] {
  const parts = typed
    .normalize("NFKC")
    .replaceAll("−", "-")
    .split(/[\s,、;/]+/);
  return parts.filter(Boolean).map(Number);
}
