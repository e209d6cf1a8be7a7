import type { ComponentProps, ReactNode } from "react";
import { textLimits } from "../../../services/engine/text.ts";
import { TextField } from "../../shared/ui/field.tsx";

type Props = Omit<ComponentProps<typeof TextField>, "onChange"> & {
  onChange(reason: string): void;
};

/** Why the judge rules or corrects. */
export function ReasonField({ onChange, ...field }: Props): ReactNode {
  return (
    <TextField
      {...field}
      maxLength={textLimits.reason}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
