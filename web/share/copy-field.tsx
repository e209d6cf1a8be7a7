import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import styles from "./share.module.css";

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  // The clipboard API is missing over plain HTTP, where the old command still works.
  if (!navigator.clipboard) return document.execCommand("copy");
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const t = useTranslations("share");
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <div className={styles.copy}>
      <TextField
        ref={input}
        label={label}
        hideLabel
        readOnly
        value={value}
        error={copied === false ? t("copyByHand") : null}
        onFocus={(event) => event.target.select()}
      />
      <Button
        variant="primary"
        icon={copied ? Check : Copy}
        aria-live="polite"
        onClick={async () => input.current && setCopied(await copyFrom(input.current))}
      >
        {t(copied ? "copied" : "copy")}
      </Button>
    </div>
  );
}
