import { useState } from "react";
import { useAddress } from "../../../../shared/address/address.ts";
import { recall, remember } from "../../../../shared/frame/storage.ts";
import { blankCasting, type Casting } from "./casting.ts";

/** It is one step of the log once it is whole. Until then, this tab keeps it through a reload. */
export function useCasting(): [Casting, (casting: Casting) => void] {
  const key = `casting.${useAddress().match}`;
  const [casting, setCasting] = useState<Casting>(() => {
    return JSON.parse(recall(key, "tab") ?? "null") ?? blankCasting;
  });

  function keep(changed: Casting): void {
    setCasting(changed);
    remember(key, JSON.stringify(changed), "tab");
  }
  return [casting, keep];
}
