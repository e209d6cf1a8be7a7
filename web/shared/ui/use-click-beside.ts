import { type DOMAttributes, useRef, useState } from "react";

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
export function useClickBeside(onClose: () => void, hasActions: boolean): Handlers {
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
