import type { ReactNode } from "react";
import { boardFault, seatsOf } from "../../../../services/games/werewolf/rules/board.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import {
  MatchForm,
  type NewMatchProps,
  newMatchDraft,
} from "../../../features/judge/new-match/match-form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { BoardChoice } from "./board-choice.tsx";
import { draftUnder, makeSetUp, movedDraft, readSetUp, type SetUpDraft } from "./draft.ts";
import { HouseRuleFields } from "./house-rules.tsx";

/** What the judge has chosen, and under which regulations, since the season may be changed next. */
interface Chosen {
  readonly draft: SetUpDraft;
  readonly under: Regulations;
}

export function NewMatchForm(props: NewMatchProps): ReactNode {
  const { game, regulations } = props;
  const [chosen, choose] = useDraft<Chosen | null>(`${newMatchDraft}/${game}`, null);
  const draft = chosen
    ? movedDraft(chosen.draft, chosen.under, regulations)
    : draftUnder(regulations);
  const setDraft = (next: SetUpDraft): void => choose({ draft: next, under: regulations });
  const change = (part: Partial<SetUpDraft>): void => setDraft({ ...draft, ...part });
  const { board } = draft;

  function repeat(facts: readonly Fact[]): void {
    const set = facts.find((fact) => fact.type === "board-set");
    if (set) setDraft(readSetUp(set));
  }

  return (
    <MatchForm<Fact>
      {...props}
      setUp={makeSetUp(draft)}
      seats={seatsOf(board)}
      fault={boardFault(board)?.message}
      onLastTable={repeat}
    >
      <BoardChoice draft={draft} regulations={regulations} onChange={change} />
      <HouseRuleFields
        draft={draft}
        regulations={regulations}
        onChange={(rules) => change({ rules })}
      />
    </MatchForm>
  );
}
