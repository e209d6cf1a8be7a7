import { useSyncExternalStore } from "react";
import { currentAddress, routedAddress, watchAddress } from "../../shared/address/history.ts";
import { addressInBar } from "./host.ts";

// In place of `next/navigation`. Like Next's router, it tells `history.ts` by writing to the history.

function replace(address: string): void {
  history.replaceState(history.state, "", address);
}

function push(address: string): void {
  if (address !== currentAddress()) history.pushState({}, "", address);
  scrollTo(0, 0);
}

addEventListener("popstate", () => replace(addressInBar()));

const router = { push, replace };

export function useRouter(): typeof router {
  return router;
}

function useRouted(): URL {
  return new URL(useSyncExternalStore(watchAddress, routedAddress), "http://fupan.invalid");
}

export function usePathname(): string {
  return useRouted().pathname;
}

export function useSearchParams(): URLSearchParams {
  return useRouted().searchParams;
}
