import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Wording } from "../../../../services/engine/wording.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { BacklogNotices } from "../outbox/backlog-notices.tsx";
import type { OutboxSnapshot } from "../outbox/outbox.ts";
import { BackToRoom } from "./back-to-room.tsx";

interface Props {
  snapshot: OutboxSnapshot;
  refusal: Wording | null;
}

/** What a judge must see before answering the question. */
export function Notices({ snapshot: { unstored, offline }, refusal }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { match } = useAddress();
  return (
    <>
      <BackToRoom />
      <BacklogNotices except={match} />
      {unstored && offline && <Notice tone="danger">{t("unsent.fragile")}</Notice>}
      {refusal && <Notice tone="danger">{say(refusal)}</Notice>}
    </>
  );
}
