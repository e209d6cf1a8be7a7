import { useRef } from "react";
import { randomUuid } from "./uuid.ts";

/** The same form keeps its id, so that trying again after a lost reply makes one thing, not two. */
export function useFormId(): (form: object) => string {
  const tried = useRef({ form: "", id: "" });
  return (sent) => {
    const form = JSON.stringify(sent);
    if (form !== tried.current.form) tried.current = { form, id: randomUuid() };
    return tried.current.id;
  };
}
