import { CircleAlert, Gavel, LogIn, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import type { ApiError } from "../../../shared/api/error.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { signInAddress } from "../../../shared/api/use-me.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Card, TabTitle } from "../../../shared/ui/page.tsx";
import type { GameLog } from "../outbox/store.ts";
import { postCommand } from "../outbox/transport.ts";
import { AmendForm } from "./amend-form.tsx";
import styles from "./console.module.css";
import { Stopped } from "./stopped.tsx";

export type ConsoleAccess =
  | { readonly as: "loading" }
  | { readonly as: "judge"; readonly log: GameLog }
  | { readonly as: "reader"; readonly match: MatchReply }
  | { readonly as: "failure"; readonly error: ApiError };

interface Props {
  path: string;
  access: ConsoleAccess;
  /** How many commands this device still holds for the match. */
  unsent: number;
  reopen: () => void;
}

type Way = Pick<Props, "path" | "reopen">;

function TakeOver({ path, reopen, match }: Way & { match: MatchReply }): ReactNode {
  const t = useTranslations("console.gate");
  const { club } = useAddress();
  const name = match.judge?.name ?? "";
  const importedBy = useTranslations("matches")("importedBy", { name });
  const takeOver = useAction(async () => {
    await postCommand(path, { type: "take-over" }).catch((error: ApiError) => {
      // An earlier try got through, and only its reply was lost.
      if (error.code !== "already-the-judge") throw error;
    });
    reopen();
  });
  if (match.stopped) return <Stopped stop={match.stopped} />;
  const judgedBy = match.judge ? t("judgedBy", { name }) : t("noJudge");
  const allowed = match.may.takeOver;
  const offer = match.over ? "mayCorrect" : "mayTakeOver";
  return (
    <>
      <EmptyState
        icon={Gavel}
        title={match.judgeIsImporter ? importedBy : judgedBy}
        hint={t(allowed ? offer : "mayNotTakeOver")}
      >
        {allowed && (
          <Button variant="primary" busy={takeOver.busy} onClick={() => takeOver.run()}>
            {t("takeOver")}
          </Button>
        )}
        <ButtonLink href={`/c/${club}/matches/${match.id}`}>{t("watch")}</ButtonLink>
      </EmptyState>
      <ErrorNotice error={takeOver.error} />
    </>
  );
}

function Unopened({ error, reopen }: { error: ApiError; reopen: () => void }): ReactNode {
  const t = useTranslations("ui");
  const hint = error.passing ? undefined : t("signInHint");
  return (
    <EmptyState icon={CircleAlert} title={error.message} hint={hint}>
      {error.passing ? (
        <Button icon={RotateCw} onClick={reopen}>
          {t("retry")}
        </Button>
      ) : (
        <ButtonLink variant="primary" icon={LogIn} href={signInAddress()}>
          {t("signIn")}
        </ButtonLink>
      )}
    </EmptyState>
  );
}

/** Stands in for the console, for anyone who is not this match's judge. */
export function Gate({ path, access, unsent, reopen }: Props): ReactNode {
  const t = useTranslations("console");
  if (access.as === "loading") return <Loading />;
  return (
    <main className={styles.gate}>
      <TabTitle title={t("title")} />
      {access.as === "reader" && <TakeOver path={path} reopen={reopen} match={access.match} />}
      {access.as === "failure" && <Unopened error={access.error} reopen={reopen} />}
      {access.as === "reader" && access.match.may.edit && (
        <Card title={t("gate.amend")}>
          <AmendForm path={path} match={access.match} />
        </Card>
      )}
      {unsent > 0 && <Notice tone="warning">{t("gate.unsent", { count: unsent })}</Notice>}
    </main>
  );
}
