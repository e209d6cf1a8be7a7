import { type SetStateAction, useCallback, useMemo, useReducer } from "react";
import { useAddress } from "../address/address.ts";
import { useMe } from "../api/use-me.ts";
import type { StorageScope } from "../storage.ts";
import { forgetDrafts, readDraft, writeDraft } from "./drafts.ts";

export type DraftState<Value> = readonly [
  value: Value,
  change: (next: SetStateAction<Value>) => void,
  /** Call it once saved. It covers the drafts named `NAME/…` too, and leaves the screen as it is. */
  forget: () => void,
];

/** Forgets a form's draft, with those below its name. */
export function useForget(form: string | null): () => void {
  const { club } = useAddress();
  return useCallback(() => forgetDrafts(`${club}/${form}`), [club, form]);
}

/**
 * `useState` that outlasts Back and a reload, for this account in this club. `initial` is the empty
 * form or the saved thing being edited, as plain JSON; a draft that began from another is dropped.
 * A form that holds roles asks for the scope `tab`, so that they go when the tab is closed.
 * With no name, nothing is stored.
 */
export function useDraft<Value>(
  form: string | null,
  initial: Value,
  where: StorageScope = "device",
): DraftState<Value> {
  const name = `${useAddress().club}/${form}`;
  const me = useMe().data;
  const account = me && (me.account?.id ?? null);
  const scope: StorageScope = account ? where : "tab";
  const key = account === undefined || form === null ? null : { name, account, scope };
  const base = JSON.stringify(initial);
  const [, render] = useReducer((count: number) => count + 1, 0);

  const edit = useMemo((): { typed?: { value: Value } } => ({}), [name]);
  const found = useMemo(() => (key ? readDraft(key, initial) : initial), [name, account, base]);
  const current = (): Value => (edit.typed ? edit.typed.value : found);

  function change(next: SetStateAction<Value>): void {
    const value = next instanceof Function ? next(current()) : next;
    edit.typed = { value };
    if (key) writeDraft(key, initial, value);
    render();
  }

  return [current(), change, useForget(form)];
}
