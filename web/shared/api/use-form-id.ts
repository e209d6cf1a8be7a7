import { useDraft } from "../forms/use-draft.ts";
import { randomUuid } from "./uuid.ts";

/**
 * The same form keeps its id, so that trying again after a lost reply makes one thing, not two.
 * A form that has a draft gives its name, and the id then outlasts a reload with it.
 */
export function useFormId(draft: string | null = null): (form: object) => string {
  const [tried, setTried] = useDraft(draft && `${draft}/id`, { form: "", id: "" }, "tab");
  return (sent) => {
    const form = JSON.stringify(sent);
    const next = form === tried.form ? tried : { form, id: randomUuid() };
    if (next !== tried) setTried(next);
    return next.id;
  };
}
