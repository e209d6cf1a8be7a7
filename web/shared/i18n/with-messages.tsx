import { NextIntlClientProvider, useLocale } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import { Loading } from "../ui/loading.tsx";
import { type MessageSet, messageSets } from "./message-sets.ts";
import { useExtraMessages } from "./messages.ts";

/** A page, or a part that loads on demand, with the sets of messages that it needs. */
export function withMessages<Props extends object>(
  Content: ComponentType<Props>,
  ...sets: MessageSet[]
): ComponentType<Props> {
  const extras = sets.map((set) => messageSets[set]);
  return function WithMessages(props: Props): ReactNode {
    const language = useLocale();
    const messages = useExtraMessages(extras);
    if (!messages) return <Loading />;
    return (
      <NextIntlClientProvider locale={language} messages={messages}>
        <Content {...props} />
      </NextIntlClientProvider>
    );
  };
}
