import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { matchKinds } from "../../../services/games/record/events.ts";
import { wordsOf } from "../../../services/games/text.ts";
import { switchNames } from "../../../services/games/werewolf/rules.ts";
import { Switches } from "../../new-match/house-rules.tsx";
import {
  Particulars,
  type ParticularsValue,
  particularsCommands,
} from "../../new-match/particulars.tsx";
import { changedSeats, lineupOf } from "../../seating/lineup.ts";
import { LineupEditor } from "../../seating/lineup-editor.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useSession } from "../session.ts";
import { EditDialog } from "./edit-dialog.tsx";

// What was chosen for a new match, to be put right later.

export function PlayersDialog(): ReactNode {
  const t = useTranslations("console.menu");
  const { record, names, enter } = useSession();
  const saved = lineupOf(record.state.seats, record.players, names);
  const [lineup, setLineup] = useState(saved);
  const players = changedSeats(saved, lineup);
  const seated = lineup.flatMap((player) => (player ? [[player.id, player.name]] : []));
  return (
    <EditDialog
      title={t("players")}
      ready={players.length > 0}
      onSave={() => enter({ type: "reseat", players }, { names: Object.fromEntries(seated) })}
    >
      <LineupEditor lineup={lineup} onChange={setLineup} />
    </EditDialog>
  );
}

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

export function ParticularsDialog(): ReactNode {
  const t = useTranslations("console");
  const { record, texts, enter } = useSession();
  const saved: ParticularsValue = {
    title: record.title ? wordsOf(record.title, texts) : "",
    playedOn: record.playedOn ?? "",
    kind: record.kind,
  };
  const [value, setValue] = useState(saved);
  const commands = particularsCommands(saved, value);

  function save(): void {
    for (const command of commands) enter(command);
  }

  return (
    <EditDialog title={t("menu.particulars")} ready={commands.length > 0} onSave={save}>
      <Particulars
        value={value}
        kinds={matchKinds}
        onChange={(change) => setValue({ ...value, ...change })}
      />
      {value.kind === "void" && <Notice>{t("voidHint")}</Notice>}
    </EditDialog>
  );
}
