import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, type RefObject, useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { TextArea, TextField } from "../ui/field.tsx";
import styles from "./share.module.css";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

async function copyFrom(box: TextBox): Promise<boolean> {
  box.select();
  // Safari on a phone ignores `select` in a field that is read-only.
  box.setSelectionRange(0, box.value.length);
  // The clipboard API is missing over plain HTTP, where the old command still works.
  if (!navigator.clipboard) return document.execCommand("copy");
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface Copying<Box> {
  readonly box: RefObject<Box | null>;
  /** Null until it is tried. */
  readonly copied: boolean | null;
  readonly copy: () => Promise<void>;
}

/** Copies what a field holds. If the browser refuses, the text is left selected. */
function useCopy<Box extends TextBox>(): Copying<Box> {
  const box = useRef<Box>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  async function copy(): Promise<void> {
    if (box.current) setCopied(await copyFrom(box.current));
  }
  return { box, copied, copy };
}

interface Props {
  label: string;
  value: string;
}

function CopyButton(props: { copied: boolean | null; onClick: () => void }): ReactNode {
  const t = useTranslations("share");
  const { copied, onClick } = props;
  return (
    <Button variant="primary" icon={copied ? Check : Copy} aria-live="polite" onClick={onClick}>
      {t(copied ? "copied" : "copy")}
    </Button>
  );
}

export function CopyField({ label, value }: Props): ReactNode {
  const t = useTranslations("share");
  const { box, copied, copy } = useCopy<HTMLInputElement>();
  return (
    <div className={styles.copy}>
      <TextField
        ref={box}
        label={label}
        hideLabel
        readOnly
        value={value}
        error={copied === false ? t("copyByHand") : null}
        onFocus={(event) => event.target.select()}
      />
      <CopyButton copied={copied} onClick={copy} />
    </div>
  );
}

/** For a text of many lines. */
export function CopyArea({ label, value }: Props): ReactNode {
  const t = useTranslations("share");
  const { box, copied, copy } = useCopy<HTMLTextAreaElement>();
  return (
    <>
      <TextArea
        ref={box}
        label={label}
        hideLabel
        readOnly
        rows={12}
        value={value}
        error={copied === false ? t("copyByHand") : null}
      />
      <CopyButton copied={copied} onClick={copy} />
    </>
  );
}
