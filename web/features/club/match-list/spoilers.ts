import { readStored, writeStored } from "../../../shared/storage.ts";

/** Whether this device's reader has asked not to be told how matches went. */
export function isUnspoiled(): boolean {
  return readStored("unspoiled") === "true";
}

export function rememberUnspoiled(unspoiled: boolean): void {
  writeStored("unspoiled", String(unspoiled));
}
