import { Save } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import {
  completeResult,
  type GivenResult,
  type GivenSeat,
  isResultFault,
} from "../../../../services/engine/history/result-only.ts";
import type { PaperMatch } from "../../../../services/league/match-days/requests.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { asApiError } from "../../../shared/api/error.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { daysPath } from "../../league/match-days/day.ts";
import layout from "../new-match/new-match.module.css";
import { changedSeats, type Lineup, seatingOf } from "../seating/lineup.ts";
import { SeatButton, useSeatPicker } from "../seating/lineup-editor.tsx";
import type { PaperGame } from "./game.ts";
import { Reseated } from "./reseated.tsx";
import { ResultFields, withWonMarks } from "./result-fields.tsx";
import { unnamedSeat } from "./role-fields.tsx";
import { ScoreFields } from "./score-fields.tsx";
import { blankScores, paperSeatsOf, type Scores, totalAt } from "./scores.ts";

/** What has been entered. */
interface Entered {
  readonly lineup: Lineup;
  /** The match day's seating when the form was begun, or last checked against it. */
  readonly seen?: Lineup;
  readonly given: GivenResult;
  readonly scores: Scores;
}

const blank: Entered = { lineup: [], given: { winner: "", seats: [] }, scores: blankScores };

interface Props {
  /** The name of its draft. */
  draft: string;
  /** Null while it is not known yet. */
  at: PaperMatch["at"] | null;
  title: string | null;
  paper: PaperGame;
  seats: number;
  /** Whether it is in a season. */
  scored: boolean;
  /** What a match day knows of the table already. */
  planned?: { lineup: Lineup; board: string; cards: readonly GivenSeat[] };
}

function sized<Item>(items: readonly Item[], length: number, blank: Item): Item[] {
  return Array.from({ length }, (_, index) => items[index] ?? blank);
}

function isSameSeating(one: Lineup, other: Lineup): boolean {
  return one.length === other.length && changedSeats(one, other).length === 0;
}

export function PaperForm({ draft, at, title, paper, seats, scored, planned }: Props): ReactNode {
  const t = useTranslations("paper");
  const say = useWording();
  const { club } = useAddress();
  const game = useCurrentGame();
  const { rules, plainRole } = paper;
  const [kept, keep, forget] = useDraft(draft, blank, "tab");
  // Until something is entered, the form follows the match day's seating.
  const begun = (form: Entered): Entered =>
    planned && !form.seen ? { ...form, lineup: planned.lineup, seen: planned.lineup } : form;
  const enter = (part: Partial<Entered>): void => keep((form) => ({ ...begun(form), ...part }));
  const { lineup: seated, seen = [], given, scores } = begun(kept);
  const lineup = sized(seated, seats, null);
  const isReseated = planned !== undefined && !isSameSeating(seen, planned.lineup);
  const result = withWonMarks(rules, {
    ...given,
    seats: sized(given.seats, seats, { role: plainRole }),
  });
  const { ask, picker } = useSeatPicker(lineup, (changed) => enter({ lineup: changed }));
  const judged = completeResult(rules, result);

  function faultOf(): string | null {
    if (isReseated) return t("reseated.choose");
    const unnamed = unnamedSeat(result.seats);
    if (unnamed > 0) return t("faults.name", { seat: unnamed });
    if (result.winner === "") return t("faults.winner");
    if (isResultFault(judged)) {
      const cause = say(judged.refusal.message);
      return judged.seat ? t("faults.atSeat", { seat: judged.seat, cause }) : cause;
    }
    const seat = lineup.findIndex((_, index) => Number.isNaN(totalAt(scores, index + 1))) + 1;
    return scored && scores.written && seat > 0 ? t("faults.points", { seat }) : null;
  }

  const idOf = useFormId(draft);
  const save = useAction(async () => {
    if (!at) return;
    const players = seatingOf(lineup).filter(({ player }) => player !== null);
    const paper = { at, title, players, result, scores: scored ? paperSeatsOf(scores, seats) : [] };
    const body: PaperMatch = { ...paper, id: idOf(paper) };
    try {
      await api(`/api/clubs/${club}/paper-matches`, { method: "POST", body });
    } catch (error) {
      if (asApiError(error).code !== "seating-changed") throw error;
      // With the day read again, the form asks which seating was played.
      return refresh(daysPath(club));
    }
    forget();
    setQuery({ match: body.id });
    scrollTo(0, 0);
  });

  const fault = faultOf();
  const board = isResultFault(judged) ? null : judged.board;
  const boardName = board && say(game.boardName(board));
  const seatOf = (seat: Seat): ReactNode => (
    <SeatButton seat={seat} lineup={lineup} onClick={ask} />
  );
  return (
    <>
      {isReseated && (
        <Reseated
          was={seated}
          now={planned.lineup}
          onChoose={(chosen) => enter({ lineup: chosen, seen: planned.lineup })}
        />
      )}
      <div className={layout.columns}>
        <div>
          <Card title={t("table")} subtitle={boardName}>
            <ResultFields
              paper={paper}
              cards={planned?.cards}
              value={result}
              onChange={(changed) => enter({ given: changed })}
              seatOf={seatOf}
            />
            {planned && board && board !== planned.board && (
              <Notice tone="warning">
                {t("otherBoard", { board: say(game.boardName(planned.board)) })}
              </Notice>
            )}
          </Card>
        </div>
        <div>
          <Card title={t("pointsAndAwards")} subtitle={!scored && t("noSeason")}>
            {scored && (
              <ScoreFields
                lineup={lineup}
                value={scores}
                onChange={(changed) => enter({ scores: changed })}
              />
            )}
          </Card>
        </div>
      </div>
      <div className={layout.start}>
        {fault && <Notice>{fault}</Notice>}
        <ErrorNotice error={save.error} />
        <Button
          variant="primary"
          icon={Save}
          busy={save.busy}
          disabled={fault !== null || !at}
          onClick={() => save.run()}
        >
          {t("save")}
        </Button>
      </div>
      {picker}
    </>
  );
}
