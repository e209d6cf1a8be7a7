import { Globe, Lock, Shield, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  Audience,
  Comment,
  OwnTeam,
  Sharing,
} from "../../../../services/coach/lessons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { SelectField } from "../../../shared/ui/field.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";

type Shared = Pick<Comment, "audience" | "team">;

const icons = { private: Lock, team: Shield, club: UsersRound, public: Globe };

export function sharingOf({ audience, team }: Shared): Sharing {
  return { audience, team: team?.id ?? null };
}

export function AudienceTag({ of: { audience, team } }: { of: Shared }): ReactNode {
  const t = useTranslations("lessons.audience");
  return <Tag icon={icons[audience]}>{team?.name ?? t(audience)}</Tag>;
}

interface Props {
  value: Sharing;
  onChange: (sharing: Sharing) => void;
  /** Offers to share with visitors too. */
  withPublic?: boolean;
  disabled?: boolean;
}

export function AudienceField({ value, onChange, withPublic, disabled }: Props): ReactNode {
  const t = useTranslations("lessons.audience");
  const path = `/api/clubs/${useAddress().club}/membership/teams`;
  const teams = useApi<{ teams: OwnTeam[] }>(path).data?.teams ?? [];
  const isFormerTeam = value.team !== null && teams.every(({ id }) => id !== value.team);

  function choose(chosen: string): void {
    const isTeam = !Object.hasOwn(icons, chosen);
    onChange({ audience: isTeam ? "team" : (chosen as Audience), team: isTeam ? chosen : null });
  }

  return (
    <SelectField
      label={t("title")}
      value={value.team ?? value.audience}
      disabled={disabled}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="private">{t("private")}</option>
      {isFormerTeam && <option value={value.team ?? ""}>{t("team")}</option>}
      {teams.map(({ id, name, season }) => (
        <option key={id} value={id}>
          {t("teamOf", { name, season })}
        </option>
      ))}
      <option value="club">{t("club")}</option>
      {(withPublic || value.audience === "public") && <option value="public">{t("public")}</option>}
    </SelectField>
  );
}
