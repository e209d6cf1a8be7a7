import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  LinkShows,
  SeasonLink,
} from "../../../../../services/league/standings/published/replies.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { ShareLink } from "../../../../shared/share/share-link.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Checkbox } from "../../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { useSeason, write } from "../../seasons/season.ts";
import styles from "../../seasons/seasons.module.css";

/** Tells the owner what a link shows, before it is made. */
export function PublishDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.publish");
  const path = `${useSeason().path}/link`;
  const reply = useApi<SeasonLink>(path);
  const isOut = Boolean(reply.data?.path);
  const turn = useAction(() => write(isOut ? "DELETE" : "POST", path));
  const show = useAction((shows: LinkShows) => write("PUT", `${path}/shows`, shows));
  const action = reply.data && (
    <Button variant={isOut ? "danger" : "primary"} busy={turn.busy} onClick={() => turn.run()}>
      {t(isOut ? "revoke" : "make")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={action}>
      <Await reply={reply}>
        {({ path: link, shows }) => (
          <>
            {link ? <ShareLink path={link} note={t("hint")} /> : <p>{t("hint")}</p>}
            <div>
              {(["matches", "faces"] as const).map((part) => (
                <Checkbox
                  key={part}
                  label={t(part)}
                  checked={shows[part]}
                  disabled={show.busy}
                  onChange={({ target }) => show.run({ ...shows, [part]: target.checked })}
                />
              ))}
            </div>
            <p className={styles.hint}>{t("never")}</p>
          </>
        )}
      </Await>
      <ErrorNotice error={turn.error ?? show.error} />
    </Dialog>
  );
}
