import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClaimList, PlayerClaim } from "../../../../services/clubs/players/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh, useApi } from "../../../shared/api/use-api.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Row, Rows } from "./row.tsx";

export async function claimPlayer(path: string, playerId?: string): Promise<void> {
  await api(`${path}/membership/player`, { method: "PUT", body: { playerId } });
  await refresh(path);
}

/** The reader's request that waits for an owner, if any. */
export function useOwnClaim(path: string | null): PlayerClaim | undefined {
  const me = useMe().data?.account?.id;
  const { data } = useApi<ClaimList>(path && `${path}/claims`);
  return data?.claims.find(({ member }) => member.id === me);
}

/** For an owner. Left out while nobody is asking. */
export function Claims({ path }: { path: string }): ReactNode {
  const t = useTranslations("people.claims");
  const claims = useApi<ClaimList>(`${path}/claims`).data?.claims ?? [];
  const answer = useAction(async ({ member, player }: PlayerClaim, approved: boolean) => {
    const claim = `${path}/claims/${member.id}`;
    if (approved) await api(`${claim}/approval`, { method: "POST", body: { playerId: player.id } });
    else await api(claim, { method: "DELETE" });
    await refresh(path);
  });
  if (claims.length === 0) return null;
  return (
    <Card title={t("title")}>
      <Rows>
        {claims.map((claim) => (
          <Row
            key={claim.member.id}
            title={claim.member.name}
            detail={t("saysIs", { name: claim.player.name })}
          >
            <Button variant="quiet" disabled={answer.busy} onClick={() => answer.run(claim, false)}>
              {t("decline")}
            </Button>
            <Button disabled={answer.busy} onClick={() => answer.run(claim, true)}>
              {t("approve")}
            </Button>
          </Row>
        ))}
      </Rows>
      <ErrorNotice error={answer.error} />
    </Card>
  );
}
