import { EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchReply } from "../../services/matches/replies.ts";
import { seatNames } from "../table/seat-names.ts";
import { Button } from "../ui/button.tsx";
import { SelectField } from "../ui/field.tsx";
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
  const seats = Array.from({ length: match.seats }, (_, index) => index + 1);

  function choose(name: string): void {
    const viewer = parseViewer(name, match.seats) ?? "judge";
    place.look({ viewer, unspoiled: place.unspoiled && viewer !== "judge" });
  }

  return (
    <SelectField
      label={t("title")}
      hideLabel
      className={styles.viewer}
      value={place.viewer}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="judge">{t("judge")}</option>
      <option value="spectator">{t("spectator")}</option>
      {seats.map((seat) => (
        <option key={seat} value={seat}>
          {[t("seat", { seat }), names[seat]].filter(Boolean).join(" · ")}
        </option>
      ))}
    </SelectField>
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
      className={styles.unspoiled}
      aria-label={t("unspoiled")}
      aria-pressed={place.unspoiled}
      onClick={() => place.look({ viewer, unspoiled })}
    >
      <span>{t("unspoiled")}</span>
    </Button>
  );
}
