import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { useQuery } from "../../../shared/address/query.ts";
import { TextField } from "../../../shared/ui/field.tsx";
import { setFilter } from "./filter.ts";

type Props = ComponentProps<typeof TextField> & {
  name: string;
  /** Whether what is typed so far is worth asking the server about. */
  isWhole?: (typed: string) => boolean;
};

const pause = 250;

/** A field for one parameter of the address, which follows once the typing pauses. */
export function TypedFilter({ name, isWhole, ...field }: Props): ReactNode {
  const value = useQuery([name])[name] ?? "";
  const [typed, setTyped] = useState<string | null>(null);
  const due = typed !== null && typed !== value && (typed === "" || !isWhole || isWhole(typed));

  if (typed === value) setTyped(null);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => setFilter({ [name]: typed }), pause);
    return () => clearTimeout(timer);
  }, [due, name, typed]);

  return (
    <TextField
      {...field}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={() => (due ? setFilter({ [name]: typed }) : setTyped(null))}
    />
  );
}
