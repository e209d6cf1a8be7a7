import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { currentAddress } from "../../shared/address/history.ts";
import { withKey } from "../../shared/address/key.ts";
import { withQuery } from "../../shared/address/query.ts";
import { queryOf } from "./places.ts";
import type { Place } from "./use-place.ts";

type Props = ComponentProps<"a"> & { place: Place; index: number };

/** A real link, to copy or open in a new tab. A plain click only turns the page's own step. */
export function StepLink({ place, index, children, ...rest }: Props): ReactNode {
  const query = queryOf(place.story, index, place);

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    place.goTo(index);
    // On a phone the table is above the panels, out of sight.
    scrollTo(0, 0);
  }

  return (
    <a
      {...rest}
      href={withKey(withQuery(currentAddress(), query))}
      aria-current={place.frame.index === index ? "step" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
