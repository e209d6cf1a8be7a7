import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "./classes.ts";
import styles from "./field.module.css";

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string | null;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

type FieldProps = Labelled & { children: (control: ControlProps) => ReactNode };

/** A label, a hint and an error around any control. */
function Field({ label, hint, error, hideLabel, className, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        "aria-invalid": Boolean(error),
        "aria-describedby": note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

function split<Props extends Labelled>(props: Props): [Labelled, Omit<Props, keyof Labelled>] {
  const { label, hint, error, hideLabel, className, ...rest } = props;
  return [{ label, hint, error, hideLabel, className }, rest];
}

export function TextField(props: Labelled & ComponentProps<"input">): ReactNode {
  const [field, rest] = split(props);
  return <Field {...field}>{(control) => <input {...control} {...rest} />}</Field>;
}

export function TextArea(props: Labelled & ComponentProps<"textarea">): ReactNode {
  const [field, rest] = split(props);
  return <Field {...field}>{(control) => <textarea rows={3} {...control} {...rest} />}</Field>;
}

export function SelectField(props: Labelled & ComponentProps<"select">): ReactNode {
  const [field, rest] = split(props);
  return <Field {...field}>{(control) => <select {...control} {...rest} />}</Field>;
}

interface OptionsProps {
  of: readonly { readonly id: string; readonly name: string }[];
  /** The words of an empty choice, which comes first. */
  none?: string;
}

/** The choices of a select. */
export function Options({ of, none }: OptionsProps): ReactNode {
  const choices = none === undefined ? of : [{ id: "", name: none }, ...of];
  return choices.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

export function Checkbox(props: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  const { label, className, ...rest } = props;
  return (
    <label className={classes(styles.checkbox, className)}>
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}
