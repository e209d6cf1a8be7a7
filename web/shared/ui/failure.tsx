import { CircleAlert, LogIn, RotateCw, WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { linkKey } from "../address/key.ts";
import type { ApiError } from "../api/error.ts";
import { type Loaded, refresh } from "../api/use-api.ts";
import { signInAddress, useMe } from "../api/use-me.ts";
import { Button, ButtonLink } from "./button.tsx";
import { EmptyState } from "./empty-state.tsx";
import { Loading } from "./loading.tsx";

/** Stands in for a page that could not be read, with the way out where there is one. */
export function Failure({ error }: { error: ApiError }): ReactNode {
  const t = useTranslations("ui");
  const signedOut = useMe().data?.account === null;
  // A private club is "not found" to a member who has not signed in.
  const signInHelps = signedOut && [401, 403, 404].includes(error.status);
  if (signedOut && error.code === "no-such-club" && linkKey()) {
    return (
      <div role="alert">
        <EmptyState icon={CircleAlert} title={t("deadLink")} hint={t("deadLinkHint")} />
      </div>
    );
  }
  return (
    <div role="alert">
      <EmptyState
        icon={error.code === "network" ? WifiOff : CircleAlert}
        title={error.message}
        hint={signInHelps ? t("signInHint") : undefined}
      >
        {signInHelps && (
          <ButtonLink variant="primary" icon={LogIn} href={signInAddress()}>
            {t("signIn")}
          </ButtonLink>
        )}
        {error.passing && (
          <Button icon={RotateCw} onClick={() => refresh()}>
            {t("retry")}
          </Button>
        )}
      </EmptyState>
    </div>
  );
}

interface AwaitProps<Reply> {
  reply: Loaded<Reply>;
  children: (data: Reply) => ReactNode;
}

/** Loading, failure or content. What has loaded stays through a dropped connection. */
export function Await<Reply>({ reply, children }: AwaitProps<Reply>): ReactNode {
  const { data, error } = reply;
  if (error && (data === undefined || !error.passing)) return <Failure error={error} />;
  return data === undefined ? <Loading /> : children(data);
}
