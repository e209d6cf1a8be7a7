import { createHash, randomBytes } from "node:crypto";

/** What is stored in place of a secret. They are long and random, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** 192 random bits that are safe in an address, for a session, a token or a link. */
export function makeSecret(prefix = ""): { secret: string; hash: string } {
  const secret = prefix + randomBytes(24).toString("base64url");
  return { secret, hash: hashOf(secret) };
}

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * 24 * 60 * 60 * 1000);
}
