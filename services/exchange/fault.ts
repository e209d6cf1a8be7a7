import { type Refusal, refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";

/** Why a file is refused, and where in it: `rounds[1].night.save`. */
export function faultAt(path: string | undefined, cause: Refusal): Rejection {
  return new Rejection("invalid", cause, path);
}

export function fault(path: string | undefined, code: string, en: string, zh: string): Rejection {
  return faultAt(path, refusal(code, en, zh));
}
