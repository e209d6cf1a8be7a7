import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { currentAddress } from "../../../shared/address/history.ts";
import { hrefOf } from "../../../shared/address/host.ts";
import { withKey } from "../../../shared/address/key.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { queryOf } from "./navigation.ts";
import type { Cursor } from "./use-cursor.ts";

type Props = ComponentProps<"a"> & { cursor: Cursor; index: number };

/** A real link, to copy or open in a new tab. A plain click only turns the page's own step. */
export function StepLink({ cursor, index, children, ...rest }: Props): ReactNode {
  const query = queryOf(cursor.timeline, index, cursor);

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    cursor.goTo(index);
    // On a phone the table is above the panels, out of sight.
    scrollTo(0, 0);
  }

  return (
    <a
      {...rest}
      href={hrefOf(withKey(withQuery(currentAddress(), query)))}
      aria-current={cursor.frame.index === index ? "step" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
