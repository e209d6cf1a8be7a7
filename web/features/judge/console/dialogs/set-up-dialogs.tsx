import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { matchKinds } from "../../../../../services/engine/history/events.ts";
import { wordsOf } from "../../../../../services/engine/text.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import {
  DetailsFields,
  detailsCommands,
  type MatchDetails,
} from "../../new-match/details-fields.tsx";
import { changedSeats, lineupOf } from "../../seating/lineup.ts";
import { LineupEditor } from "../../seating/lineup-editor.tsx";
import { useJudge } from "../judge.ts";
import { EditDialog } from "./dialog-frames.tsx";

// What was chosen for a new match, to be put right later.

export function PlayersDialog(): ReactNode {
  const t = useTranslations("console.menu");
  const { record, seats, names, enter } = useJudge();
  const saved = lineupOf(seats, record.players, names);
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

export function DetailsDialog(): ReactNode {
  const t = useTranslations("console");
  const ended = useTranslations("matches.ended");
  const { record, texts, over, stopped, enter } = useJudge();
  const saved: MatchDetails = {
    title: record.title ? wordsOf(record.title, texts) : "",
    playedOn: record.playedOn ?? "",
    kind: record.kind,
  };
  const [value, setValue] = useState(saved);
  const commands = detailsCommands(saved, value);
  const isVoid = value.kind === "void";
  const voids = isVoid && saved.kind !== "void" && !over && !stopped;
  const restores = !isVoid && stopped === "void" && !record.brokenOff;

  function save(): void {
    for (const command of commands) enter(command);
  }

  return (
    <EditDialog title={t("menu.particulars")} ready={commands.length > 0} onSave={save}>
      <DetailsFields
        value={value}
        kinds={matchKinds}
        onChange={(change) => setValue({ ...value, ...change })}
      />
      {isVoid && <Notice>{t("voidHint")}</Notice>}
      {voids && <Notice tone="warning">{ended("voidWarning")}</Notice>}
      {restores && <Notice tone="warning">{ended("restoreWarning")}</Notice>}
    </EditDialog>
  );
}
