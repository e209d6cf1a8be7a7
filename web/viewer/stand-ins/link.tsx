import type { MouseEvent, ReactNode } from "react";
import type { LinkProps } from "../../shared/address/link.tsx";
import { onPlainClick } from "../../shared/address/plain-click.ts";
import { clubPage } from "../site.ts";
import { hasPage, hrefOf } from "./host.ts";
import { useRouter } from "./navigation.ts";

/** In place of `shared/address/link.tsx`. A link to a page that the site lacks is only its words. */
export function Link({ href: given, onClick, ...rest }: LinkProps): ReactNode {
  const router = useRouter();
  const href = given === "/" ? clubPage : given;
  if (!hasPage(href)) return <span className={rest.className}>{rest.children}</span>;

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (!event.defaultPrevented) onPlainClick(() => router.push(href))(event);
  }

  return <a {...rest} href={hrefOf(href)} onClick={follow} />;
}
