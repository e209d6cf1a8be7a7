import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { hasPage } from "../../../shared/address/host.ts";
import { Link } from "../../../shared/address/link.tsx";
import styles from "./front-page.module.css";

interface Onward {
  readonly href: string;
  readonly label: string;
}

export function OnwardLink({ href, label }: Onward): ReactNode {
  if (!hasPage(href)) return null;
  return (
    <Link href={href} className={styles.onward}>
      {label}
      <ChevronRight />
    </Link>
  );
}

interface Props {
  title: string;
  note?: string;
  /** The page that has the rest. */
  more?: Onward;
  children: ReactNode;
}

export function Section({ title, note, more, children }: Props): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <small className={styles.note}>{note}</small>
        {more && <OnwardLink {...more} />}
      </header>
      {children}
    </section>
  );
}
