import { forgetDrafts } from "../../../shared/forms/drafts.ts";
import { forgetLog } from "../../judge/outbox/store.ts";

/**
 * Loads a page afresh once the account has changed: nothing that one person was sent stays in
 * memory for the next, and a used link leaves the history. It never settles, so buttons stay busy.
 */
export function reloadAt(address: string): Promise<never> {
  forgetLog();
  forgetDrafts();
  location.replace(address);
  return new Promise(() => {});
}
