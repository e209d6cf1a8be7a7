import { type RefObject, useRef, useState } from "react";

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
export function useCopy<Box extends TextBox>(): Copying<Box> {
  const box = useRef<Box>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  async function copy(): Promise<void> {
    if (box.current) setCopied(await copyFrom(box.current));
  }
  return { box, copied, copy };
}
