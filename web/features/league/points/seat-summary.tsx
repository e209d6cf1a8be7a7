import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SeatPoints } from "../../../../services/league/points/replies.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Seal, sealKinds } from "../../../shared/ui/honours.tsx";
import shared from "../seasons/seasons.module.css";
import { amount } from "../words.ts";
import styles from "./points.module.css";
import { useOutcomeName } from "./status.tsx";

interface Props {
  seat: Pick<SeatPoints, "seat" | "player" | "team" | "role" | "won" | "awards" | "points">;
  /** Said after its team and its result. */
  detail?: string | null;
}

/** The head of the `details` that opens to a seat's lines. */
export function SeatSummary({ seat, detail }: Props): ReactNode {
  const t = useTranslations("seasons");
  const outcomeName = useOutcomeName();
  return (
    <summary className={shared.row}>
      <span className={styles.number}>{seat.seat}</span>
      {seat.player && <Face player={seat.player} size={32} />}
      <span>
        <b>{seat.player?.name ?? t("points.unnamed")}</b>
        <small>{dotted(seat.team?.name, outcomeName(seat), detail)}</small>
      </span>
      {seat.awards.map((award) => (
        <Seal key={award} kind={sealKinds[award]}>
          {t(`awards.${award}`)}
        </Seal>
      ))}
      <span className={shared.amount}>{amount(seat.points)}</span>
      <ChevronDown />
    </summary>
  );
}
