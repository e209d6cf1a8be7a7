import type { ReactNode } from "react";

/**
 * A static export has no dynamic routes. Each is built once, with `_` for its parameter; the server
 * gives that page for any value, and the page reads the real one from the address.
 */
export function placeholder(parameter: string): () => Record<string, string>[] {
  return () => [{ [parameter]: "_" }];
}

export function Outlet({ children }: { children: ReactNode }): ReactNode {
  return children;
}
