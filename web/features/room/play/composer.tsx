import { SendHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { TextArea } from "../../../shared/ui/field.tsx";
import { useRoom } from "../session.ts";
import styles from "./composer.module.css";

export interface ComposerText {
  readonly words: string;
  set(words: string): void;
  /** Words that the server does not take come back into the box. */
  send(): void;
}

/** Typed words, kept through a reload. `channel` keeps a secret line out of a public speech. */
export function useComposerText(
  channel: string,
  deliver: (words: string) => Promise<boolean>,
): ComposerText {
  const { match, seat } = useRoom();
  const name = `draft.${match}.${seat}.${channel}`;
  const [words, setWords] = useState(() => readStored(name, "tab") ?? "");
  const latest = useRef(words);

  function set(next: string): void {
    latest.current = next;
    setWords(next);
    writeStored(name, next, "tab");
  }

  async function send(): Promise<void> {
    const sent = latest.current.trim();
    if (!sent) return;
    set("");
    if (!(await deliver(sent))) set([sent, latest.current].filter(Boolean).join("\n"));
  }

  return { words, set, send: () => void send() };
}

interface Props {
  draft: ComposerText;
  label: string;
  limit: number;
  /** If not, words can be made ready but not sent. */
  open: boolean;
}

export function Composer({ draft, label, limit, open }: Props): ReactNode {
  const t = useTranslations("room");

  function sendOnEnter(event: KeyboardEvent): void {
    // While Chinese is being typed, Enter chooses a word. Safari tells that only by the key's code.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || composing || !open) return;
    event.preventDefault();
    draft.send();
  }

  return (
    <div className={styles.composer}>
      <TextArea
        hideLabel
        label={label}
        placeholder={label}
        rows={1}
        maxLength={limit}
        enterKeyHint={open ? "send" : "enter"}
        value={draft.words}
        onChange={(event) => draft.set(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      <IconButton
        variant="plain"
        icon={SendHorizontal}
        label={t("send")}
        disabled={!open || draft.words.trim() === ""}
        onClick={draft.send}
      />
    </div>
  );
}
