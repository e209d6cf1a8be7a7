import { CalendarDays, Download, ScrollText, Shield, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { SiteSummary } from "../../../../services/exchange/site/replies.ts";
import type { ListedSeason } from "../../../../services/league/seasons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { download } from "../../../shared/api/download.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { inWeChat } from "../../../shared/frame/wechat.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Checkbox, Options, SelectField } from "../../../shared/ui/field.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { seasonName } from "../../league/words.ts";
import styles from "./publishing.module.css";

const parts = [
  { name: "matches", icon: ScrollText },
  { name: "players", icon: UsersRound },
  { name: "teams", icon: Shield },
  { name: "days", icon: CalendarDays },
] as const;

function WhatIsPublic({ summary }: { summary: SiteSummary }): ReactNode {
  const t = useTranslations("site.publish");
  const shown = parts.filter(({ name }) => name === "matches" || summary[name] > 0);
  return (
    <section className={styles.public}>
      <h3>{t("public")}</h3>
      <ul>
        {shown.map(({ name, icon: Icon }) => (
          <li key={name}>
            <Icon />
            <b>{t(`${name}.count`, summary)}</b>
            <small>{t(`${name}.about`, summary)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  seasons: readonly ListedSeason[];
  onClose: () => void;
}

/** Says what a season's site makes public, before it can be downloaded. */
export function PublishDialog({ seasons, onClose }: Props): ReactNode {
  const t = useTranslations("site.publish");
  const wechat = useTranslations("frame.wechat");
  const { club } = useAddress();
  const [season, setSeason] = useState((seasons.find(({ matches }) => matches) ?? seasons[0])?.id);
  const [withFaces, setWithFaces] = useState(false);
  const [saved, setSaved] = useState("");
  const path = `/api/clubs/${club}/seasons/${season}/site`;
  const summary = useApi<SiteSummary>(path);
  const zip = withQuery(`${path}.zip`, { faces: withFaces ? 1 : null });
  const save = useAction(async () => {
    await download(zip, `${club}-site.zip`);
    setSaved(zip);
  });

  const action = (
    <Button
      variant="primary"
      icon={Download}
      busy={save.busy}
      disabled={!summary.data || inWeChat()}
      onClick={() => save.run()}
    >
      {t(save.busy ? "packing" : "download")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={action}>
      {inWeChat() && <Notice tone="warning">{wechat("openInBrowser")}</Notice>}
      <SelectField
        label={t("season")}
        hideLabel
        value={season}
        onChange={(event) => setSeason(event.target.value)}
      >
        <Options of={seasons.map((each) => ({ id: each.id, name: seasonName(each) }))} />
      </SelectField>
      <Await reply={summary}>
        {(counts) => (
          <>
            <WhatIsPublic summary={counts} />
            {counts.faces > 0 && (
              <Checkbox
                label={t("faces", counts)}
                checked={withFaces}
                onChange={(event) => setWithFaces(event.target.checked)}
              />
            )}
            <p className={styles.private}>
              <b>{t("private")}</b> {t("leftOut")}
            </p>
          </>
        )}
      </Await>
      <ErrorNotice error={save.error} />
      {saved === zip && (
        <div ref={(notice) => notice?.scrollIntoView({ block: "nearest" })}>
          <Notice tone="success">{t("next")}</Notice>
        </div>
      )}
    </Dialog>
  );
}
