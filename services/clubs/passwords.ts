import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { refusal } from "../engine/refusal.ts";
import { refusedAs } from "../errors/schema-fault.ts";

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

// 32 MiB a hash. The cost is stored with each, so it can be raised without locking anyone out.
const standardCost: Cost = { N: 2 ** 15, r: 8, p: 3 };

export const passwordLength = { min: 8, max: 200 };

const shortPassword = refusal(
  "short-password",
  `A password needs at least ${passwordLength.min} characters.`,
  `密码至少要 ${passwordLength.min} 位。`,
);

export const newPasswordSchema = z
  .string()
  .max(passwordLength.max)
  .refine((password) => password.length >= passwordLength.min, refusedAs(shortPassword))
  .meta({ minLength: passwordLength.min });

function derive(password: string, salt: string, { N, r, p }: Cost): Promise<Buffer> {
  // Phone keyboards differ in whether they type full-width letters and composed accents.
  const typed = password.normalize("NFKC");
  return new Promise((resolve, reject) => {
    scrypt(typed, salt, 32, { N, r, p, maxmem: 256 * N * r }, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}

export async function hashPassword(password: string, cost = standardCost): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** Takes as long when there is no hash, so that the time does not tell who has an account. */
export async function isPassword(password: string, hash: string | null): Promise<boolean> {
  const [, N, r, p, salt, key] = hash?.split("$") ?? [];
  if (!salt || !key) {
    await hashPassword(password);
    return false;
  }
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
