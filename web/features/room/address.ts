import { withQuery } from "../../shared/address/query.ts";

export const codeDigits = 8;

/** A key goes in the fragment, which no server or log is sent. */
export function roomAddress(code: string, as?: "spectator" | "caster", key?: string): string {
  return withQuery("/room", { code, as }) + (key ? `#${key}` : "");
}

/** The digits of a code as people type or paste it: spaced, full-width, or within its link. */
export function parseCode(typed: string): string {
  const plain = typed.normalize("NFKC");
  return (/[?&]code=(\d+)/.exec(plain)?.[1] ?? plain.replace(/\D/g, "")).slice(0, codeDigits);
}

/** Such as `1234 5678`, to read across a room. */
export function spacedCode(code: string): string {
  return code.replace(/^(\d{4})(?=\d)/, "$1 ");
}
