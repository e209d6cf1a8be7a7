import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Loaded, useApi } from "../../shared/api/use-api.ts";
import { Notice } from "../../shared/ui/notice.tsx";

interface Lagging {
  readonly updating?: boolean;
}

/** In milliseconds. */
const askAgainAfter = 2_000;

export function refreshInterval(latest?: Lagging): number {
  return latest?.updating ? askAgainAfter : 0;
}

/** Keeps the last reply while the next is on its way, and asks again while the server catches up. */
export function useFigures<Reply extends Lagging>(path: string): Loaded<Reply> {
  return useApi<Reply>(path, { keepPreviousData: true, refreshInterval });
}

export function Updating({ reply }: { reply: Lagging }): ReactNode {
  const t = useTranslations("people");
  return reply.updating ? <Notice>{t("updating")}</Notice> : null;
}
