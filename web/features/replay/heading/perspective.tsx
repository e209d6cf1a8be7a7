import { ChevronDown, Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { seatsUpTo } from "../../../../services/engine/seats.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { Button, buttonClass } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { seatNames } from "../../judge/seating/lineup.ts";
import { parseViewer } from "../timeline/navigation.ts";
import type { ReplayCursor } from "../timeline/use-cursor.ts";
import styles from "./heading.module.css";

interface Props {
  match: MatchReply;
  cursor: ReplayCursor;
}

export function ViewerChoice({ match, cursor }: Props): ReactNode {
  const t = useTranslations("replay.viewer");
  const names = seatNames(match.players, match.names);
  const seats = seatsUpTo(match.seats);

  function choose(name: string): void {
    const viewer = parseViewer(name, match.seats) ?? "judge";
    cursor.setPerspective({ viewer, unspoiled: cursor.unspoiled && viewer !== "judge" });
  }

  const { viewer } = cursor;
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

export function UnspoiledButton({ cursor }: Pick<Props, "cursor">): ReactNode {
  const t = useTranslations("replay");
  const unspoiled = !cursor.unspoiled;
  const unseated = unspoiled ? "spectator" : "judge";
  const viewer = typeof cursor.viewer === "number" ? cursor.viewer : unseated;
  return (
    <Button
      icon={EyeOff}
      aria-pressed={cursor.unspoiled}
      onClick={() => cursor.setPerspective({ viewer, unspoiled })}
    >
      {t("unspoiled")}
    </Button>
  );
}
