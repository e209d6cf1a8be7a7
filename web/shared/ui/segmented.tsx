import { type ReactNode, useId } from "react";
import styles from "./segmented.module.css";

interface Props<Value extends string> {
  /** Names the choice for screen readers. */
  label: string;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice out of a few, all in sight. */
export function Segmented<Value extends string>(props: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={styles.segmented}>
      {props.options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === props.value}
            disabled={option.disabled}
            onChange={() => props.onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
