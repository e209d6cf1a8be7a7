import {
  type ComponentProps,
  createContext,
  type ReactNode,
  type SubmitEventHandler,
  use,
  useEffect,
  useRef,
  useState,
} from "react";
import type { ApiError } from "../api/error.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import styles from "./forms.module.css";

/** What was typed in the field of this name. */
export type FieldReader = (name: string) => string;

function typedIn(form: HTMLFormElement): FieldReader {
  const values = new FormData(form);
  return (name) => String(values.get(name) ?? "");
}

/** An `onSubmit` that keeps the browser from loading another page. */
export function inPlace(
  submit: (form: HTMLFormElement) => unknown,
): SubmitEventHandler<HTMLFormElement> {
  return (event) => {
    event.preventDefault();
    submit(event.currentTarget);
  };
}

const Fault = createContext<ApiError | null>(null);

interface Props {
  submit: string;
  onSubmit: (typed: FieldReader, form: HTMLFormElement) => Promise<unknown>;
  /** Hears of each edit, to keep a draft. */
  onEdit?: (typed: FieldReader) => void;
  /** Said after a success, until the next edit. */
  done?: string;
  /** For one form among several, whose button should not lead the page. */
  minor?: boolean;
  children?: ReactNode;
}

/** Fields are named by their path in the request, so a refusal shows at the field it is about. */
export function Form({ submit, onSubmit, onEdit, done, minor, children }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [succeeded, setSucceeded] = useState(false);
  const { run, busy, error } = useAction(async (form: HTMLFormElement) => {
    setSucceeded(false);
    await onSubmit(typedIn(form), form);
    setSucceeded(true);
  });
  const named = element.current?.elements.namedItem(error?.path ?? "");
  const faulty = named instanceof HTMLInputElement ? named : null;

  // On a phone, the field may be out of sight above the button.
  useEffect(() => faulty?.focus(), [faulty]);

  return (
    <form
      ref={element}
      noValidate
      className={styles.form}
      onChange={(event) => {
        setSucceeded(false);
        onEdit?.(typedIn(event.currentTarget));
      }}
      onSubmit={inPlace(run)}
    >
      <Fault value={error}>{children}</Fault>
      {!faulty && <ErrorNotice error={error} />}
      {succeeded && done && <Notice tone="success">{done}</Notice>}
      <Button
        type="submit"
        busy={busy}
        variant={minor ? "plain" : "primary"}
        className={minor ? styles.minor : undefined}
      >
        {submit}
      </Button>
    </form>
  );
}

export type InputProps = ComponentProps<typeof TextField> & { name: string };

export function Input(props: InputProps): ReactNode {
  const fault = use(Fault);
  return (
    <TextField required {...props} error={fault?.path === props.name ? fault.message : null} />
  );
}
