import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Identity } from "../../../../services/games/sanguosha/rules/options.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { emblemOf } from "../emblem.ts";
import styles from "./emblems.module.css";

/** An identity's emblem and first letter, in its usual colour. */
export function IdentitySeal({ identity }: { identity: Identity | null }): ReactNode {
  const t = useTranslations("cardTable");
  const say = useWording();
  const name = identity ? say(identityNames[identity]) : t("unknownIdentity");
  return (
    <span
      role="img"
      aria-label={name}
      title={name}
      className={styles.seal}
      data-identity={identity}
    >
      {identity && <Emblem emblem={emblemOf(identity)} />}
      {identity ? name.charAt(0) : "?"}
    </span>
  );
}

function toneOf(hp: number): string {
  if (hp <= 1) return "danger";
  return hp === 2 ? "warning" : "success";
}

export function HitPoints({ hp, maxHp }: { hp: number; maxHp: number }): ReactNode {
  const t = useTranslations("cardTable");
  const tone = toneOf(hp);
  const points = Array.from({ length: maxHp }, (_, index) => index + 1);
  return (
    <span role="img" aria-label={t("hp", { hp, maxHp })} className={styles.hp} data-tone={tone}>
      {points.map((point) => (
        <i key={point} data-full={point <= hp || undefined} />
      ))}
    </span>
  );
}
