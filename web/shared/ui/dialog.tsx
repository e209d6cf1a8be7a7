import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useId, useRef } from "react";
import { closeOnBack } from "../address/back.ts";
import { IconButton } from "./button.tsx";
import styles from "./dialog.module.css";
import { useClickBeside } from "./use-click-beside.ts";

interface Props {
  title: string;
  onClose: () => void;
  /** Buttons that stay in sight below the content. */
  actions?: ReactNode;
  children?: ReactNode;
}

/**
 * Open for as long as it is rendered: a bottom sheet on a phone, a centred box elsewhere. Back and
 * Escape close it. So does a click beside it, until something has been entered in it.
 */
export function Dialog({ title, onClose, actions, children }: Props): ReactNode {
  const t = useTranslations("ui");
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const clickBeside = useClickBeside(onClose, Boolean(actions));
  const close = useEffectEvent(onClose);

  useEffect(() => closeOnBack(() => close()), []);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
      {...clickBeside}
    >
      <header className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t("close")} onClick={onClose} />
      </header>
      <div className={styles.body}>{children}</div>
      {actions && <footer className={styles.actions}>{actions}</footer>}
    </dialog>
  );
}
