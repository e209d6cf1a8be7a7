import { Eye, EyeOff } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { BroadcastStatus } from "../../../services/league/broadcast/replies.ts";
import { withQuery } from "../../shared/address/query.ts";
import { api } from "../../shared/api/client.ts";
import { useAction } from "../../shared/api/use-action.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { ConfirmButton } from "../../shared/forms/confirm.tsx";
import { CopyField } from "../../shared/share/copy-field.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { SelectField } from "../../shared/ui/field.tsx";
import { ErrorNotice } from "../../shared/ui/notice.tsx";
import styles from "./broadcast-dialog.module.css";

type Broadcast = NonNullable<BroadcastStatus["broadcast"]>;
type Send = (method: "PUT" | "DELETE", body?: object, part?: string) => Promise<void>;

/** In seconds. */
const delays = [30, 60, 120, 180, 300, 600, 900, 1_800];
const usualDelay = 300;

function useDelayName(): (seconds: number) => string {
  const t = useTranslations("broadcast");
  return (seconds) => {
    return seconds % 60 ? t("seconds", { seconds }) : t("minutes", { minutes: seconds / 60 });
  };
}

function DelayField({ delay, set }: { delay: number; set(delay: number): void }): ReactNode {
  const t = useTranslations("broadcast");
  const delayName = useDelayName();
  return (
    <SelectField
      label={t("delay")}
      hint={t("delayHint")}
      value={delay}
      onChange={({ target }) => set(Number(target.value))}
    >
      {[...new Set([...delays, delay])].map((seconds) => (
        <option key={seconds} value={seconds}>
          {delayName(seconds)}
        </option>
      ))}
    </SelectField>
  );
}

/** Whether the roles go out, and to whom. Only the match's judge has the button. */
function Roles(props: { broadcast: Broadcast; send: Send; judging: boolean }): ReactNode {
  const { id, maker, delay, withRoles } = props.broadcast;
  const t = useTranslations("broadcast");
  const delayName = useDelayName();
  const turn = useAction(() => props.send("PUT", { broadcast: id, on: !withRoles }, "/roles"));
  return (
    <section className={styles.roles} data-on={withRoles ? "" : undefined}>
      <h3 aria-live="polite">{t(withRoles ? "roles.on" : "roles.off")}</h3>
      <p>{t("heldBy", { name: maker.name, delay: delayName(delay) })}</p>
      <p>{t(props.judging ? "roles.warning" : "roles.byJudge")}</p>
      {props.judging && (
        <Button
          variant={withRoles ? "plain" : "primary"}
          icon={withRoles ? EyeOff : Eye}
          busy={turn.busy}
          onClick={() => turn.run()}
        >
          {t(withRoles ? "roles.hide" : "roles.show")}
        </Button>
      )}
      <ErrorNotice error={turn.error} />
    </section>
  );
}

function Address({ broadcast, send }: { broadcast: Broadcast | null; send: Send }): ReactNode {
  const t = useTranslations("broadcast");
  const language = useLocale();
  const [chosen, choose] = useState(usualDelay);
  const set = useAction((delay: number) => send("PUT", { delay }));
  if (!broadcast) {
    return (
      <>
        <p>{t("about")}</p>
        <DelayField delay={chosen} set={choose} />
        <ErrorNotice error={set.error} />
        <Button variant="primary" busy={set.busy} onClick={() => set.run(chosen)}>
          {t("make")}
        </Button>
      </>
    );
  }
  const { key, delay } = broadcast;
  return (
    <>
      {key && (
        <>
          <CopyField
            label={t("address")}
            value={location.origin + withQuery("/broadcast", { key, language })}
          />
          <p className={styles.note}>{t("inObs")}</p>
          <DelayField delay={delay} set={set.run} />
          <ErrorNotice error={set.error} />
        </>
      )}
      <ConfirmButton
        variant="quiet"
        title={t("end")}
        verb={t("endVerb")}
        onConfirm={() => send("DELETE")}
      >
        {t("endHint")}
      </ConfirmButton>
    </>
  );
}

interface Props {
  /** Of a match's broadcast, or of a table's. */
  path: string;
  /** The reader is the judge of that match. */
  judging?: boolean;
  onClose: () => void;
}

export function BroadcastDialog({ path, judging = false, onClose }: Props): ReactNode {
  const t = useTranslations("broadcast");
  const reply = useApi<BroadcastStatus>(path);
  const table = reply.data?.table;
  const send: Send = async (method, body, part = "") => {
    await api(path + part, { method, body }).finally(() => reply.mutate());
  };
  return (
    <Dialog title={table ? t("ofTable", { table }) : t("title")} onClose={onClose}>
      <Await reply={reply}>
        {({ broadcast }) => (
          <>
            {broadcast && <Roles broadcast={broadcast} send={send} judging={judging} />}
            <Address broadcast={broadcast} send={send} />
          </>
        )}
      </Await>
    </Dialog>
  );
}
