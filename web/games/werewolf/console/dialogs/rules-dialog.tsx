import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { switchNames } from "../../../../../services/games/werewolf/rules/house-rules.ts";
import { EditDialog } from "../../../../features/judge/console/dialogs/edit-dialog.tsx";
import { Switches } from "../../new-match/house-rules.tsx";
import { useSession } from "../session.ts";

/** The match is judged again under the new rules, so this is a correction like any other. */
export function RulesDialog(): ReactNode {
  const t = useTranslations("console.menu");
  const { record, open } = useSession();
  const { board, rules: saved } = record.state;
  const [rules, setRules] = useState(saved);
  const edits = record.steps.slice(0, 1).map(({ id }) => {
    return { step: id, commands: [{ type: "set-up", board, rules } as const] };
  });
  return (
    <EditDialog
      title={t("rules")}
      ready={switchNames.some((name) => rules[name] !== saved[name])}
      onSave={() => open({ name: "preview", edits })}
    >
      <Switches rules={rules} onChange={setRules} />
    </EditDialog>
  );
}
