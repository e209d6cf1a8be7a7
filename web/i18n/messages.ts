import type { Language } from "../../services/games/wording.ts";
import * as en from "../messages/en/index.ts";
import * as zh from "../messages/zh/index.ts";

type Messages = typeof zh;

export const messages: Record<Language, Messages> = { zh: { ...zh }, en: { ...en } };

declare module "next-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}
