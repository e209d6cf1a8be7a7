import { ChevronDown, Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { seatsUpTo } from "../../../services/engine/seats.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { Button, buttonClass } from "../../shared/ui/button.tsx";
import { dotted } from "../../shared/ui/dotted.ts";
import { seatNames } from "../judge/seating/seat-names.ts";
import styles from "./heading.module.css";
import { parseViewer } from "./places.ts";
import type { Place } from "./use-place.ts";

interface Props {
  match: MatchReply;
  place: Place;
}

export function ViewerChoice({ match, place }: Props): ReactNode {
  const t = useTranslations("replay.viewer");
  const names = seatNames(match.players, match.names);
  const seats = seatsUpTo(match.seats);

  function choose(name: string): void {
    const viewer = parseViewer(name, match.seats) ?? "judge";
    place.look({ viewer, unspoiled: place.unspoiled && viewer !== "judge" });
  }

  const { viewer } = place;
  const [kind, seat] = typeof viewer === "number" ? (["seat", viewer] as const) : [viewer, 0];
  // The select lies unseen over a label that is short enough for a phone's heading.
  return (
    <span className={buttonClass({}, styles.viewer)}>
      <Eye />
      <span aria-hidden="true">{t(kind, { seat })}</span>
      <span aria-hidden="true">{t(`short.${kind}`, { seat })}</span>
      <ChevronDown />
      <select
        aria-label={t("title")}
        value={viewer}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="judge">{t("judge")}</option>
        <option value="spectator">{t("spectator")}</option>
        {seats.map((each) => (
          <option key={each} value={each}>
            {dotted(t("seat", { seat: each }), names[each])}
          </option>
        ))}
      </select>
    </span>
  );
}

export function UnspoiledButton({ place }: Pick<Props, "place">): ReactNode {
  const t = useTranslations("replay");
  const unspoiled = !place.unspoiled;
  const onlooker = unspoiled ? "spectator" : "judge";
  const viewer = typeof place.viewer === "number" ? place.viewer : onlooker;
  return (
    <Button
      icon={EyeOff}
      aria-pressed={place.unspoiled}
      onClick={() => place.look({ viewer, unspoiled })}
    >
      {t("unspoiled")}
    </Button>
  );
}
