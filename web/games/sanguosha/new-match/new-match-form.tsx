import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import {
  MatchForm,
  type NewMatchProps,
  newMatchDraft,
} from "../../../features/judge/new-match/match-form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { readSetUp, SetUpEditor, usualSetUp } from "./set-up.tsx";

export function NewMatchForm(props: NewMatchProps): ReactNode {
  const t = useTranslations("sanguoshaConsole");
  const [setUp, setSetUp] = useDraft(`${newMatchDraft}/${props.game}`, usualSetUp);
  const physical = { ...setUp, physical: true };

  function repeat(facts: readonly Fact[]): void {
    const set = facts.find((fact) => fact.type === "table-set");
    if (!set) return;
    // It may have been a live table, whose other options are for the server to apply.
    const { secondUsurper, secondOutlaw, beginners } = set.options;
    const options = { ...usualSetUp.options, secondUsurper, secondOutlaw, beginners };
    setSetUp({ ...usualSetUp, seats: set.seats, options });
  }

  return (
    <MatchForm {...props} setUp={physical} seats={setUp.seats} onLastTable={repeat}>
      <SetUpEditor setUp={setUp} onChange={(changed) => setSetUp(readSetUp(changed))} physical />
      <Notice>{t("about")}</Notice>
    </MatchForm>
  );
}
