import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import { api } from "../../../../shared/api/client.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { ShareLink } from "../../../../shared/share/share-link.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { useJudge } from "../judge.ts";

/** The way to the match's big screen, which needs no account. */
export function ScreenDialog(): ReactNode {
  const t = useTranslations("console");
  const { club, match } = useAddress();
  const path = `/api/clubs/${club}/matches/${match}`;
  const { record, closeDialog } = useJudge();
  const reply = useApi<FullMatch>(withQuery(path, { after: record.length }));
  const renew = useAction(async () => {
    await api(`${path}/screen-key`, { method: "POST" });
    await reply.mutate();
  });

  const button = (
    <Button busy={renew.busy} onClick={() => renew.run()}>
      {t("screen.renew")}
    </Button>
  );
  return (
    <Dialog title={t("menu.screen")} onClose={closeDialog} actions={button}>
      <Await reply={reply}>
        {({ screenKey }) => (
          <ShareLink
            path={withQuery(`/c/${club}/matches/${match}/screen`, { key: screenKey })}
            note={t("screen.about")}
          />
        )}
      </Await>
      <ErrorNotice error={renew.error} />
    </Dialog>
  );
}
