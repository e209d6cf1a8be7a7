import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  type DOMAttributes,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
import { closeOnBack } from "../address/back.ts";
import { IconButton } from "./button.tsx";
import styles from "./dialog.module.css";

type Handlers = Pick<DOMAttributes<HTMLDialogElement>, "onInput" | "onPointerDown" | "onClick">;

/** A field that was emptied again has nothing to lose. */
function holdsEdit(edited: EventTarget): boolean {
  const isField = edited instanceof HTMLInputElement || edited instanceof HTMLTextAreaElement;
  return !isField || edited.value !== "";
}

/**
 * Has a click beside a dialog close it, unless that would lose what was typed or chosen there.
 * `hasActions` says that the dialog has buttons with which to save a choice.
 */
function useClickBeside(onClose: () => void, hasActions: boolean): Handlers {
  const [edited] = useState(() => new Set<EventTarget>());
  const pressedBeside = useRef(false);
  return {
    onInput({ target }) {
      // With nothing to save, a radio button only changes what is shown.
      const isSwitch =
        target instanceof HTMLInputElement && target.type === "radio" && !target.form;
      if (hasActions || !isSwitch) edited.add(target);
    },
    // Selecting text by dragging out of the dialog ends in a click beside it too.
    onPointerDown({ target, currentTarget }) {
      pressedBeside.current = target === currentTarget;
    },
    onClick({ target, currentTarget }) {
      const button = target instanceof Element ? target.closest("button") : null;
      const isFromPicker = button !== null && button.closest("dialog") !== currentTarget;
      if (hasActions && isFromPicker) edited.add(button);
      const isBeside = target === currentTarget && pressedBeside.current;
      if (isBeside && ![...edited].some(holdsEdit)) onClose();
    },
  };
}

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
