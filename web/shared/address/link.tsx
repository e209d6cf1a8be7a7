import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { withKey } from "./key.ts";

export type LinkProps = Omit<ComponentProps<"a">, "href"> & { href: string };

/** A link to one of our pages. It keeps a player's key, and a long list prefetches nothing. */
export function Link({ href, ...rest }: LinkProps): ReactNode {
  const props = rest as Omit<ComponentProps<typeof NextLink>, "href">;
  return <NextLink {...props} href={withKey(href)} prefetch={false} />;
}
