import { Fingerprint } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./hold-to-see.module.css";

interface Props {
  label: string;
  /** Not in the page at all until the button is held. */
  children: ReactNode;
}

function isPress({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

export function HoldToSee({ label, children }: Props): ReactNode {
  const [held, setHeld] = useState(false);
  const cover = (): void => setHeld(false);

  useEffect(() => {
    const coverOnLeaving = (): void => setHeld(false);
    document.addEventListener("visibilitychange", coverOnLeaving);
    return () => document.removeEventListener("visibilitychange", coverOnLeaving);
  }, []);

  return (
    <div className={styles.holder}>
      <div aria-live="polite">{held && <div className={styles.secret}>{children}</div>}</div>
      <Button
        wide
        icon={Fingerprint}
        className={styles.button}
        onPointerDown={() => setHeld(true)}
        onPointerUp={cover}
        onPointerCancel={cover}
        onPointerLeave={cover}
        onBlur={cover}
        onKeyDown={(event) => {
          if (!isPress(event)) return;
          event.preventDefault();
          setHeld(true);
        }}
        onKeyUp={(event) => {
          event.preventDefault();
          cover();
        }}
        // A screen reader cannot hold: its click comes with no pointer, and turns the card over.
        onClick={({ detail }) => detail === 0 && setHeld(!held)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {label}
      </Button>
    </div>
  );
}
