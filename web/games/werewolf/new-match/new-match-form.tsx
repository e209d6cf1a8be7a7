import type { ReactNode } from "react";
import { boardFault, seatsOf } from "../../../../services/games/werewolf/rules/board.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import {
  MatchForm,
  type NewMatchProps,
  newMatchDraft,
} from "../../../features/judge/new-match/match-form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { BoardChoice } from "./board-choice.tsx";
import { blankDraft, makeSetUp, type SetUpDraft } from "./draft.ts";
import { HouseRuleFields } from "./house-rules.tsx";

export function NewMatchForm(props: NewMatchProps): ReactNode {
  const [draft, setDraft] = useDraft(`${newMatchDraft}/${props.game}`, blankDraft());
  const change = (part: Partial<SetUpDraft>): void => setDraft({ ...draft, ...part });
  const { board, rules } = draft;

  return (
    <MatchForm<Fact>
      {...props}
      setUp={makeSetUp(draft)}
      seats={seatsOf(board)}
      fault={boardFault(board)?.message}
      onLastTable={(facts) => setDraft(facts.find((fact) => fact.type === "board-set") ?? draft)}
    >
      <BoardChoice draft={draft} onChange={change} />
      <HouseRuleFields rules={rules} onChange={(changed) => change({ rules: changed })} />
    </MatchForm>
  );
}
