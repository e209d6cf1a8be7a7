import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { TextArea, TextField } from "../ui/field.tsx";
import styles from "./share.module.css";
import { useCopy } from "./use-copy.ts";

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
