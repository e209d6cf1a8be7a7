import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import {
  type GivenResult,
  type GivenSeat,
  isResultFault,
  type ResultRules,
  type SeatRole,
} from "../../../../services/engine/history/result-only.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Checkbox } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import type { PaperGame } from "./game.ts";
import styles from "./paper.module.css";
import { RoleFields } from "./role-fields.tsx";

/** For each seat, whether its side leaves it open if it won. */
function openOutcomes(rules: ResultRules, { seats, winner }: GivenResult): boolean[] {
  const hands = rules.recognise(seats).map((seat) => rules.seatRole(seat));
  const whole = hands.filter((seatRole): seatRole is SeatRole => !isResultFault(seatRole));
  return hands.map(
    (seatRole) => !isResultFault(seatRole) && rules.wins(seatRole, winner, whole) === null,
  );
}

/** A seat says whether it won only where that is open, so that no stale mark can contradict. */
export function withWonMarks(rules: ResultRules, result: GivenResult): GivenResult {
  const open = openOutcomes(rules, result);
  const seats = result.seats.map(({ won, ...seat }, index) => {
    return open[index] ? { ...seat, won: won ?? seat.side === result.winner } : seat;
  });
  return { ...result, seats };
}

interface Props {
  paper: PaperGame;
  value: GivenResult;
  onChange: (value: GivenResult) => void;
  /** Draws who sits there. */
  seatOf: (seat: Seat) => ReactNode;
  /** Roles to offer first. */
  cards?: readonly GivenSeat[];
}

/** Each seat's role, and who won. */
export function ResultFields({ paper, value, onChange, seatOf, cards = [] }: Props): ReactNode {
  const t = useTranslations("paper");
  const say = useWording();
  const { rules } = paper;
  const open = openOutcomes(rules, value);
  const change = (part: Partial<GivenResult>): void =>
    onChange(withWonMarks(rules, { ...value, ...part }));
  const counted = rules.recognise(value.seats);
  const asksSides = counted.some((given) => rules.mayChangeSide?.(given, counted));
  const rows = value.seats.map((given, index) => ({ given, index, seat: index + 1 }));
  return (
    <>
      <ol className={styles.hands} data-sides={asksSides ? "" : undefined}>
        {rows.map(({ given, index, seat }) => {
          const put = (seatRole: GivenSeat): void =>
            change({ seats: value.seats.with(index, seatRole) });
          return (
            <li key={seat}>
              {seatOf(seat)}
              <div>
                <RoleFields
                  game={paper}
                  seat={seat}
                  cards={cards}
                  counted={counted}
                  value={given}
                  onChange={put}
                />
                {open[index] && (
                  <Checkbox
                    label={t("won")}
                    aria-label={t("wonBy", { seat })}
                    checked={given.won ?? false}
                    onChange={(event) => put({ ...given, won: event.target.checked })}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ol>
      <h3>{t("winner")}</h3>
      <Segmented
        label={t("winner")}
        options={rules.winners.map((id) => ({ value: id, label: say(rules.sideName(id)) }))}
        value={value.winner}
        onChange={(winner) => change({ winner })}
      />
    </>
  );
}
