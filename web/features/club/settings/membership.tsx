import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Member, Player } from "../../../../services/clubs/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { reloadAt } from "../account/reload-at.ts";
import { MyFace } from "../portraits/my-face.tsx";
import { claimPlayer, useOwnClaim } from "./claims.tsx";
import { PlayerChoice } from "./player-choice.tsx";
import styles from "./settings.module.css";

/** The reader's own place in the club. */
export function Membership({ path, me }: { path: string; me: Member }): ReactNode {
  const t = useTranslations("settings.membership");
  const account = useTranslations("account");
  const { club } = useAddress();
  const [choosing, setChoosing] = useState(false);
  const words = useTranslations("people.claims");
  const claim = useOwnClaim(path);
  const withdraw = useAction(async () => {
    await api(`${path}/membership/claim`, { method: "DELETE" });
    await refresh(path);
  });

  async function leave(): Promise<void> {
    await api(`${path}/membership`, { method: "DELETE" });
    await reloadAt("/");
  }

  const role = { role: account(`roles.${me.role}`), rights: account(`rights.${me.role}`) };
  return (
    <Card title={t("title")} subtitle={t("role", role)}>
      <MyFace club={club} />
      {claim && <Notice>{words("waitingFor", { name: claim.player.name })}</Notice>}
      <ErrorNotice error={withdraw.error} />
      <div className={styles.buttons}>
        {me.player && (
          <ButtonLink href={`/c/${club}/players/${me.player.id}`}>
            {t("myPage", { name: me.player.name })}
          </ButtonLink>
        )}
        {claim && (
          <Button busy={withdraw.busy} onClick={() => withdraw.run()}>
            {words("withdraw")}
          </Button>
        )}
        {!me.player && !claim && (
          <Button onClick={() => setChoosing(true)}>{t("whichPlayer")}</Button>
        )}
        <ConfirmButton
          variant="quiet"
          label={t("leave")}
          title={t("leaveTitle")}
          verb={t("leave")}
          onConfirm={leave}
        >
          {t("leaveHint")}
        </ConfirmButton>
      </div>
      {choosing && (
        <ClaimPlayer path={path} owns={me.role === "owner"} onClose={() => setChoosing(false)} />
      )}
    </Card>
  );
}

function ClaimPlayer(props: { path: string; owns: boolean; onClose: () => void }): ReactNode {
  const { path, owns, onClose } = props;
  const words = useTranslations("people.claims");
  const t = useTranslations("settings.membership");
  const [player, setPlayer] = useState<Player | null>(null);
  const claim = useAction(async () => {
    await claimPlayer(path, player?.id);
    onClose();
  });
  const confirm = (
    <Button variant="primary" disabled={!player} busy={claim.busy} onClick={() => claim.run()}>
      {t("thatIsMe")}
    </Button>
  );
  return (
    <Dialog title={t("whichPlayer")} onClose={onClose} actions={confirm}>
      <p>{words(owns ? "atOnce" : "approval")}</p>
      <PlayerChoice path={path} value={player} onChange={setPlayer} />
      <ErrorNotice error={claim.error} />
    </Dialog>
  );
}
