import { useCallback, useEffect, useState } from "react";
import { setAddress } from "../../../shared/address/history.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";

/** A key from a link is put away, so that the address can be passed on without the seat. */
function findKey(code: string): string | null {
  return location.hash.slice(1) || readStored(`seat.${code}`) || null;
}

/** The key of this device's seat in a room. Setting null forgets it. */
export function useSeatKey(
  code: string,
  wanted: boolean,
): [string | null, (key: string | null) => void] {
  const [key, setKey] = useState(() => (wanted ? findKey(code) : null));
  const name = `seat.${code}`;

  useEffect(() => {
    if (!wanted) return;
    if (key) writeStored(name, key);
    // Where storage is blocked, the address is all that brings a reload back to the seat.
    const hash = key && readStored(name) !== key ? `#${key}` : "";
    setAddress(`/room${location.search}${hash}`);
    const follow = (): void => setKey(findKey(code));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [code, name, key, wanted]);

  const change = useCallback(
    (next: string | null): void => {
      // Another tab may have put a newer key there.
      if (next === null && readStored(name) === key) writeStored(name, "");
      setKey(next);
    },
    [name, key],
  );
  return [key, change];
}
