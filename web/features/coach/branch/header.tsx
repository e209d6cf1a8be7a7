import { ArrowLeft, Scale, ScrollText, Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { sharedAddress } from "../../../shared/share/address.ts";
import { CopyField } from "../../../shared/share/copy-field.tsx";
import { ReachNotice } from "../../../shared/share/share-link.tsx";
import { ButtonLink, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { stepAddress } from "../../replay/timeline/navigation.ts";
import { makeHash } from "./address.ts";
import styles from "./branch.module.css";
import { BranchComparison } from "./comparison.tsx";
import type { Branching } from "./use-branching.ts";
import { movesOf } from "./use-branching.ts";

interface Props {
  match: FullMatch;
  branching: Pick<Branching, "origin" | "fork" | "trail" | "fault">;
  /** The night, day or round, and the place within it. */
  when: string;
  title: string;
  /** For a table that has no room for it on a phone. */
  log?: ReactNode;
}

export function BranchHeader({ match, branching, when, title, log }: Props): ReactNode {
  const t = useTranslations("branch");
  const say = useWording();
  const { club } = useAddress();
  const [open, setOpen] = useState<"share" | "chances" | "log" | null>(null);
  const close = (): void => setOpen(null);
  const { origin, fork, trail, fault } = branching;
  const at = origin.steps[fork.at]?.id;

  function address(): string {
    const path = withQuery(`/c/${club}/matches/${match.id}/branch`, { at });
    return sharedAddress(
      location.origin,
      path + makeHash({ seed: fork.seed, moves: movesOf(trail) }),
    );
  }

  return (
    <header className={styles.header}>
      <TabTitle title={t("title")} />
      <div className={styles.bar}>
        <ButtonLink
          variant="quiet"
          icon={ArrowLeft}
          aria-label={t("toReplay")}
          title={t("toReplay")}
          href={stepAddress(club, match.id, at ?? "")}
        />
        <h1 aria-live="polite">
          <small>
            <b>{t("title")}</b> · {when} · {t("apart")}{" "}
          </small>
          <span>{title}</span>
        </h1>
        {log && <IconButton icon={ScrollText} label={t("log")} onClick={() => setOpen("log")} />}
        <IconButton icon={Scale} label={t("chances.title")} onClick={() => setOpen("chances")} />
        <IconButton icon={Share2} label={t("share.title")} onClick={() => setOpen("share")} />
      </div>
      {fault && (
        <Notice tone="warning">
          {typeof fault === "string" ? t(`faults.${fault}`) : say(fault)}
        </Notice>
      )}
      {open && (
        <Dialog title={t(open === "log" ? "log" : `${open}.title`)} onClose={close}>
          {open === "log" && log}
          {open === "chances" && <BranchComparison {...branching} />}
          {open === "share" && (
            <>
              <ReachNotice />
              <CopyField label={t("share.title")} value={address()} />
              <p className={styles.note}>{t("share.note")}</p>
            </>
          )}
        </Dialog>
      )}
    </header>
  );
}
