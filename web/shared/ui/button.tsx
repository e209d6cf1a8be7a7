import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { hasPage } from "../address/host.ts";
import { Link, type LinkProps } from "../address/link.tsx";
import styles from "./button.module.css";
import { classes } from "./classes.ts";
import { Spinner } from "./loading.tsx";

interface Look {
  /** One `primary` a screen; `quiet` has no border. */
  variant?: "plain" | "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  /** Fills the width. */
  wide?: boolean;
}

/** The look of a button, for an element that must be something else, such as a download. */
export function buttonClass({ variant = "plain", wide }: Look = {}, more?: string): string {
  return classes(styles.button, styles[variant], wide && styles.wide, more);
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

export function Button(props: ButtonProps): ReactNode {
  const { variant, icon: Icon, wide, busy, className, disabled, children, ...rest } = props;
  return (
    <button
      type="button"
      className={buttonClass({ variant, wide }, className)}
      disabled={disabled || busy}
      aria-busy={busy}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  const { label, className, variant = "quiet", ...rest } = props;
  const look = classes(styles.square, className);
  return <Button aria-label={label} title={label} variant={variant} className={look} {...rest} />;
}

export function ButtonLink(props: LinkProps & Look): ReactNode {
  const { variant, icon: Icon, wide, className, children, ...rest } = props;
  if (!hasPage(rest.href)) return null;
  return (
    <Link className={buttonClass({ variant, wide }, className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
