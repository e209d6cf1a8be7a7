export type StorageScope = "device" | "tab";

const prefix = "fupan.";

function storage(scope: StorageScope): Storage {
  return scope === "device" ? localStorage : sessionStorage;
}

export function readStored(name: string, scope: StorageScope = "device"): string | null {
  try {
    return storage(scope).getItem(prefix + name);
  } catch {
    return null;
  }
}

/** For preferences and drafts: where storage is blocked or full, they last until a reload. */
export function writeStored(name: string, value: string, scope: StorageScope = "device"): void {
  try {
    storage(scope).setItem(prefix + name, value);
  } catch {}
}

/** Removes each entry that `isUnwanted` picks by its name. */
export function removeStored(
  isUnwanted: (name: string) => boolean,
  scope: StorageScope = "device",
): void {
  try {
    for (const key of Object.keys(storage(scope))) {
      if (key.startsWith(prefix) && isUnwanted(key.slice(prefix.length))) {
        storage(scope).removeItem(key);
      }
    }
  } catch {}
}
