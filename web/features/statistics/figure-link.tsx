import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Rate } from "../../../services/statistics/replies.ts";
import { withKey } from "../../shared/address/key.ts";
import { onPlainClick } from "../../shared/address/plain-click.ts";
import { setQuery, useSearch, withQuery } from "../../shared/address/query.ts";

/** What the address says of the open figure. */
export const noFigure = { figure: null, only: null, more: null };

function openFigure({ figure }: Rate): void {
  setQuery({ ...noFigure, figure });
}

interface Props {
  rate: Rate;
  className?: string;
  children: ReactNode;
}

/** Opens the matches behind a rate, over the page and without moving it. */
export function FigureLink({ rate, className, children }: Props): ReactNode {
  const here = `${usePathname()}?${useSearch()}`;

  if (rate.of === 0) return <div className={className}>{children}</div>;
  const href = withKey(withQuery(here, { ...noFigure, figure: rate.figure }));
  return (
    <a href={href} className={className} onClick={onPlainClick(() => openFigure(rate))}>
      {children}
    </a>
  );
}
