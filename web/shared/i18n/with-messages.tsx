import { NextIntlClientProvider, useLocale } from "next-intl";
import { type ComponentType, type ReactNode, use } from "react";
import type { Language } from "../../../services/engine/wording.ts";
import { Loading } from "../ui/loading.tsx";
import { type MessageSet, messageSets } from "./message-sets.ts";
import { useExtraMessages } from "./messages.ts";

/** A page, or a part that loads on demand, with the sets of messages that it needs. */
export function withMessages<Props extends object>(
  Content: ComponentType<Props>,
  ...sets: MessageSet[]
): ComponentType<Props> {
  const extras = sets.map((set) => messageSets[set]);
  const fetching: Partial<Record<Language, Promise<unknown>>> = {};
  return function WithMessages(props: Props): ReactNode {
    const language = useLocale();
    const parts = extras.map((each) => each[language]);
    // Next gives a page `params`, and reads out its title as it arrives, so it must arrive whole.
    if ("params" in props && (fetching[language] || parts.some(({ value }) => !value))) {
      fetching[language] ??= Promise.allSettled(parts.map((part) => part.load()));
      use(fetching[language]);
    }
    const messages = useExtraMessages(extras);
    if (!messages) return <Loading />;
    return (
      <NextIntlClientProvider locale={language} messages={messages}>
        <Content {...props} />
      </NextIntlClientProvider>
    );
  };
}
