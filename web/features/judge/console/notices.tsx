import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Wording } from "../../../../services/engine/wording.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { BackToRoom } from "./back-to-room.tsx";
import { BacklogNotices } from "./backlog-notices.tsx";
import type { Snapshot } from "./outbox/outbox.ts";

interface Props {
  snapshot: Snapshot;
  refusal: Wording | null;
}

/** What a judge must see before answering the question. */
export function Notices({ snapshot: { fragile, offline }, refusal }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { match } = useAddress();
  return (
    <>
      <BackToRoom />
      <BacklogNotices except={match} />
      {fragile && offline && <Notice tone="danger">{t("unsent.fragile")}</Notice>}
      {refusal && <Notice tone="danger">{say(refusal)}</Notice>}
    </>
  );
}
