import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Identity } from "../../../services/games/sanguosha/options.ts";
import { identityNames } from "../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../i18n/wording.ts";
import { HoldToSee } from "../../room/play/hold-to-see.tsx";
import { IdentitySeal } from "../table/emblems.tsx";

export function OwnIdentity({ identity }: { identity: Identity }): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  return (
    <HoldToSee label={t("identity")}>
      <h2>
        <IdentitySeal identity={identity} /> {say(identityNames[identity])}
      </h2>
      <p>{t(`goals.${identity}`)}</p>
    </HoldToSee>
  );
}
