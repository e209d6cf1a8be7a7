import { useLocale } from "next-intl";
import type { Wording } from "../../../services/engine/wording.ts";

/** Says a service's words in the reader's language. */
export function useWording(): (wording: Wording) => string {
  const language = useLocale();
  return (wording) => wording[language];
}
