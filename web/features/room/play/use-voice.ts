import { useLocale } from "next-intl";
import { useCallback, useEffect, useState } from "react";
import type { Language, Wording } from "../../../../services/engine/wording.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";

export interface Voice {
  readonly on: boolean;
  /** `mute`: the device has no voice for the language. `blocked`: the browser wants a tap first. */
  readonly trouble: "mute" | "blocked" | null;
  /** Call it within a tap, which is when browsers let a page begin to speak. */
  turn(on: boolean): void;
  speak(lines: readonly Wording[]): void;
}

const tags: Readonly<Record<Language, string>> = { zh: "zh-CN", en: "en-GB" };
const greeting: Wording = { zh: "语音已开启。", en: "The voice is on." };

/** An empty list proves nothing, since some browsers fill it late. */
function lacksVoice(language: Language): boolean {
  const voices = window.speechSynthesis?.getVoices();
  if (!voices) return true;
  const speaks = ({ lang }: SpeechSynthesisVoice): boolean => {
    return lang.replace(/^cmn/, "zh").startsWith(language);
  };
  return voices.length > 0 && !voices.some(speaks);
}

/** Says the judge's lines aloud, in the page's language. */
export function useVoice(): Voice {
  const language = useLocale();
  const [on, setOn] = useState(() => readStored("voice", "tab") === "true");
  const [trouble, setTrouble] = useState<Voice["trouble"]>(null);

  const utter = useCallback(
    (line: Wording): void => {
      if (lacksVoice(language)) {
        setTrouble("mute");
        return;
      }
      const utterance = new SpeechSynthesisUtterance(line[language]);
      utterance.lang = tags[language];
      utterance.onstart = () => setTrouble(null);
      utterance.onerror = ({ error }) => {
        if (error === "canceled" || error === "interrupted") return;
        setTrouble(error === "not-allowed" ? "blocked" : "mute");
      };
      speechSynthesis.speak(utterance);
    },
    [language],
  );

  useEffect(() => () => window.speechSynthesis?.cancel(), []);

  return {
    on,
    trouble: on ? trouble : null,
    turn(next) {
      setOn(next);
      setTrouble(null);
      writeStored("voice", String(next), "tab");
      window.speechSynthesis?.cancel();
      if (next) utter(greeting);
    },
    speak(lines) {
      if (on) for (const line of lines) utter(line);
    },
  };
}
