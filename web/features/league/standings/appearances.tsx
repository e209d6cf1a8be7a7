import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LeftOut } from "../../../../services/league/points/replies.ts";
import type {
  Appearance,
  Breakdown,
  CarriedLine,
} from "../../../../services/league/standings/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { setQuery } from "../../../shared/address/query.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { classes } from "../../../shared/ui/classes.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useOutcomeName } from "../points/status.tsx";
import { LeftOutTag } from "../seasons/left-out-tag.tsx";
import shared from "../seasons/seasons.module.css";
import { signed, useMatchName, useStageName } from "../words.ts";
import styles from "./standings.module.css";
import type { ShownKind } from "./view.ts";

function CarriedRow({ line: { from, rank, percent, points } }: { line: CarriedLine }): ReactNode {
  const t = useTranslations("seasons.account");
  const stage = useStageName()(from);
  return (
    <li className={classes(shared.row, styles.carried)}>
      <span>
        <b>{t("carried")}</b>
        <small>
          {rank === null
            ? t("byShare", { stage, percent: percent ?? 0 })
            : t("byRank", { stage, rank })}
        </small>
      </span>
      <span className={shared.amount}>{signed(points)}</span>
    </li>
  );
}

interface RowProps {
  appearance: Appearance & { readonly reason?: LeftOut };
  kind: ShownKind;
}

function Row({ appearance, kind }: RowProps): ReactNode {
  const day = useDay();
  const matchName = useMatchName();
  const outcomeName = useOutcomeName();
  const game = useCurrentGame();
  const { match, seat, player, team, role, points, reason } = appearance;
  const other = kind === "teams" ? player : team;
  return (
    <button
      type="button"
      className={shared.row}
      onClick={() => setQuery({ match: match.id, seat })}
    >
      {role && <Emblem emblem={game.emblemOf(role)} size={24} />}
      <span>
        <b>{matchName(match)}</b>
        <small>{dotted(day(match.day), other?.name, outcomeName(appearance))}</small>
      </span>
      <LeftOutTag reason={reason ?? null} />
      <span className={classes(shared.amount, reason && styles.struck)}>{signed(points)}</span>
    </button>
  );
}

interface Props {
  breakdown: Pick<Breakdown, "carryOver" | "appearances" | "leftOut">;
  kind: ShownKind;
}

/** A row's carried points, and then its matches, the latest first. Each opens to its lines. */
export function Appearances({ breakdown, kind }: Props): ReactNode {
  const t = useTranslations("seasons.account");
  const { carryOver, appearances, leftOut } = breakdown;
  const seats = [...leftOut, ...appearances].toSorted((one, other) => {
    return other.match.day.localeCompare(one.match.day);
  });
  return (
    <>
      <ul className={shared.list} hidden={seats.length === 0 && !carryOver}>
        {carryOver && <CarriedRow line={carryOver} />}
        {seats.map((appearance) => (
          <li key={`${appearance.match.id} ${appearance.seat}`}>
            <Row appearance={appearance} kind={kind} />
          </li>
        ))}
      </ul>
      {seats.length === 0 && <p className={shared.hint}>{t("none")}</p>}
    </>
  );
}
