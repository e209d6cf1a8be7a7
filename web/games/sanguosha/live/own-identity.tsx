import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Identity } from "../../../../services/games/sanguosha/rules/options.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/names.ts";
import { HoldToSee } from "../../../features/room/play/hold-to-see.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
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
