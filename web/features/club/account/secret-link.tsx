import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useSyncExternalStore } from "react";
import useSWRImmutable from "swr/immutable";
import { api } from "../../../shared/api/client.ts";
import type { ApiError } from "../../../shared/api/error.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Chat apps add to the end of a link: a full stop, or a query of their own. */
function secretInAddress(): string {
  return /^#([\w-]{1,200})/.exec(location.hash)?.[1] ?? "";
}

interface Props<Preview> {
  kind: "owner" | "invitation" | "reset";
  children: (preview: Preview, redeem: (body?: object) => Promise<void>) => ReactNode;
}

/** Reads the link in the address, and shows its page only if the link is still good. */
export function SecretLinkPage<Preview>({ kind, children }: Props<Preview>): ReactNode {
  const t = useTranslations("account.dead");
  const secret = useSyncExternalStore(onHashChange, secretInAddress);
  const path = `/api/links/${kind}`;
  const preview = useSWRImmutable<Preview, ApiError>(
    `${path}#${secret}`,
    () => api<Preview>(`${path}/preview`, { method: "POST", body: { secret } }),
    { shouldRetryOnError: (error) => error.passing },
  );
  const redeem = (body?: object): Promise<void> =>
    api(path, { method: "POST", body: { secret, ...body } });

  if (preview.error?.code === "dead-link") {
    return (
      <EmptyState icon={Unlink} title={t("title")} hint={t(kind)} heading="h1">
        <TabTitle title={t("title")} />
        <ButtonLink href="/">{t("home")}</ButtonLink>
      </EmptyState>
    );
  }
  return <Await reply={preview}>{(data) => children(data, redeem)}</Await>;
}
