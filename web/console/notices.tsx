import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Wording } from "../../services/games/wording.ts";
import { useWording } from "../i18n/wording.ts";
import { Notice } from "../ui/notice.tsx";
import { BackToRoom } from "./back-to-room.tsx";
import type { Snapshot } from "./outbox/outbox.ts";

interface Props {
  snapshot: Snapshot;
  refusal: Wording | null;
}

/** What a judge must see before answering the question. */
export function Notices({ snapshot: { fragile, offline }, refusal }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  return (
    <>
      <BackToRoom />
      {fragile && offline && <Notice tone="danger">{t("unsent.fragile")}</Notice>}
      {refusal && <Notice tone="danger">{say(refusal)}</Notice>}
    </>
  );
}
