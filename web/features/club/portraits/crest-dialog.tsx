import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  type TeamColour,
  teamColourNames,
  teamColours,
} from "../../../../services/clubs/portraits/constants.ts";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Crest } from "../../../shared/people/portrait.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { PictureDialog } from "./picture-dialog.tsx";
import styles from "./portraits.module.css";

interface Props {
  club: string;
  team: NamedRef;
  onClose: () => void;
}

/** A colour is saved as it is tapped. */
export function CrestDialog({ club, team, onClose }: Props): ReactNode {
  const t = useTranslations("portraits");
  const { crestOf, colourOf } = usePortraits();
  const change = useAction(async (colour: TeamColour) => {
    await api(`/api/clubs/${club}/teams/${team.id}/colour`, { method: "PUT", body: { colour } });
    await refresh(`/api/clubs/${club}/portraits`);
  });
  const own = { club, route: `/teams/${team.id}/crest`, uploaded: crestOf(team) !== null, onClose };

  function swatch(colour: TeamColour): ReactNode {
    const isChosen = teamColours[colour] === colourOf(team);
    return (
      <button
        key={colour}
        type="button"
        aria-label={t(`colours.${colour}`)}
        aria-pressed={isChosen}
        style={{ background: teamColours[colour] }}
        onClick={() => change.run(colour)}
      >
        {isChosen && <Check />}
      </button>
    );
  }

  return (
    <PictureDialog kind="crest" title={t("crest.title", { name: team.name })} {...own}>
      <Crest team={team} size={120} className={styles.present} />
      <fieldset className={styles.colours} aria-label={t("colour")}>
        {teamColourNames.map(swatch)}
      </fieldset>
      <ErrorNotice error={change.error} />
    </PictureDialog>
  );
}
