type Scope = "device" | "tab";

function storage(scope: Scope): Storage {
  return scope === "device" ? localStorage : sessionStorage;
}

export function recall(name: string, scope: Scope = "device"): string | null {
  try {
    return storage(scope).getItem(`fupan.${name}`);
  } catch {
    return null;
  }
}

/** For preferences only: where storage is blocked or full, the choice lasts until a reload. */
export function remember(name: string, value: string, scope: Scope = "device"): void {
  try {
    storage(scope).setItem(`fupan.${name}`, value);
  } catch {}
}
