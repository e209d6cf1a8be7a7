import { type Context, createContext, use } from "react";

/** A context with no default, and the hook that reads it. `where` names it in the error. */
export function requiredContext<Value>(where: string): [Context<Value | null>, () => Value] {
  const context = createContext<Value | null>(null);
  function useValue(): Value {
    const value = use(context);
    if (!value) throw new Error(`This part belongs inside ${where}.`);
    return value;
  }
  return [context, useValue];
}
