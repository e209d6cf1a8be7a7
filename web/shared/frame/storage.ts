export type Scope = "device" | "tab";

const prefix = "fupan.";

function storage(scope: Scope): Storage {
  return scope === "device" ? localStorage : sessionStorage;
}

export function recall(name: string, scope: Scope = "device"): string | null {
  try {
    return storage(scope).getItem(prefix + name);
  } catch {
    return null;
  }
}

/** For preferences and drafts: where storage is blocked or full, they last until a reload. */
export function remember(name: string, value: string, scope: Scope = "device"): void {
  try {
    storage(scope).setItem(prefix + name, value);
  } catch {}
}

/** Removes each entry that `isUnwanted` picks by its name. */
export function forget(isUnwanted: (name: string) => boolean, scope: Scope = "device"): void {
  try {
    for (const key of Object.keys(storage(scope))) {
      if (key.startsWith(prefix) && isUnwanted(key.slice(prefix.length))) {
        storage(scope).removeItem(key);
      }
    }
  } catch {}
}
