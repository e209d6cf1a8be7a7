import { Save } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../services/games/contract.ts";
import {
  type GivenResult,
  type GivenSeat,
  isResultFault,
  judgeResult,
} from "../../services/games/record/result.ts";
import type { PaperMatch } from "../../services/matches/days/replies.ts";
import { useAddress } from "../address/address.ts";
import { setQuery } from "../address/query.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useFormId } from "../api/use-form-id.ts";
import { pageGame } from "../games/games.ts";
import { useWording } from "../i18n/wording.ts";
import layout from "../new-match/new-match.module.css";
import { type Lineup, seatingOf } from "../seating/lineup.ts";
import { SeatButton, useSeatPicker } from "../seating/lineup-editor.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Card } from "../ui/page.tsx";
import { paperGame } from "./games.ts";
import { unnamedSeat } from "./hand-fields.tsx";
import { ResultFields, settled } from "./result-fields.tsx";
import { ScoreFields } from "./score-fields.tsx";
import { blankScores, paperSeatsOf, totalAt } from "./scores.ts";

interface Props {
  /** Null while it is not known yet. */
  at: PaperMatch["at"] | null;
  title: string | null;
  game: string;
  seats: number;
  /** Whether it is in a season. */
  scored: boolean;
  /** What a match day knows of the table already. */
  planned?: { lineup: Lineup; board: string; cards: readonly GivenSeat[] };
}

function sized<Item>(items: readonly Item[], length: number, blank: Item): Item[] {
  return Array.from({ length }, (_, index) => items[index] ?? blank);
}

export function PaperForm({ at, title, game, seats, scored, planned }: Props): ReactNode {
  const t = useTranslations("paper");
  const say = useWording();
  const { club } = useAddress();
  const { rules, plainRole } = paperGame(game);
  const [seated, setSeated] = useState(planned?.lineup ?? []);
  const [given, setGiven] = useState<GivenResult>({ winner: "", seats: [] });
  const [scores, setScores] = useState(blankScores);
  const lineup = sized(seated, seats, null);
  const result = settled(rules, {
    ...given,
    seats: sized(given.seats, seats, { role: plainRole }),
  });
  const { ask, picker } = useSeatPicker(lineup, setSeated);
  const judged = judgeResult(rules, result);

  function faultOf(): string | null {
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

  const idOf = useFormId();
  const save = useAction(async () => {
    if (!at) return;
    const players = seatingOf(lineup).filter(({ player }) => player !== null);
    const paper = { at, title, players, result, scores: scored ? paperSeatsOf(scores, seats) : [] };
    const body: PaperMatch = { ...paper, id: idOf(paper) };
    await api(`/api/clubs/${club}/paper-matches`, { method: "POST", body });
    setQuery({ match: body.id });
    scrollTo(0, 0);
  });

  const fault = faultOf();
  const board = isResultFault(judged) ? null : judged.board;
  const boardName = board && say(pageGame(game).boardName(board));
  const seatOf = (seat: Seat): ReactNode => (
    <SeatButton seat={seat} lineup={lineup} onClick={ask} />
  );
  return (
    <>
      <div className={layout.columns}>
        <div>
          <Card title={t("table")} subtitle={boardName}>
            <ResultFields
              game={game}
              cards={planned?.cards}
              value={result}
              onChange={setGiven}
              seatOf={seatOf}
            />
            {planned && board && board !== planned.board && (
              <Notice tone="warning">
                {t("otherBoard", { board: say(pageGame(game).boardName(planned.board)) })}
              </Notice>
            )}
          </Card>
        </div>
        <div>
          <Card title={t("pointsAndAwards")} subtitle={!scored && t("noSeason")}>
            {scored && <ScoreFields lineup={lineup} value={scores} onChange={setScores} />}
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
