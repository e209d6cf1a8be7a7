import type { Language } from "../../../services/engine/wording.ts";

export type Messages = typeof import("../messages/zh/index.ts");

/** A page fetches the words of one language only: both would be a sixth of its script. */
export async function loadMessages(language: Language): Promise<Messages> {
  const words: Messages = await (language === "zh"
    ? import("../messages/zh/index.ts")
    : import("../messages/en/index.ts"));
  return { ...words };
}

declare module "next-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}
