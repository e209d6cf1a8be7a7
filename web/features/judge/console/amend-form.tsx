import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { matchKinds } from "../../../../services/engine/history/events.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { DetailsFields, detailsCommands } from "../new-match/details-fields.tsx";
import { postCommand } from "../outbox/transport.ts";
import { changedSeats, lineupOf } from "../seating/lineup.ts";
import { LineupEditor } from "../seating/lineup-editor.tsx";

/** What any judge of the club may mend in a finished match, even one that they played in. */
export function AmendForm({ path, match }: { path: string; match: MatchReply }): ReactNode {
  const t = useTranslations("console");
  const [opened] = useState({
    title: match.title ?? "",
    playedOn: match.playedOn ?? "",
    kind: match.kind,
    lineup: lineupOf(match.seats, match.players, match.names),
  });
  const [saved, setSaved] = useState(opened);
  const [value, setValue] = useState(opened);
  const players = changedSeats(saved.lineup, value.lineup);
  const commands = detailsCommands(saved, value);
  // First, since it alone may be refused.
  if (players.length > 0) commands.unshift({ type: "reseat", players });

  const save = useAction(async () => {
    for (const command of commands) await postCommand(path, command);
    setSaved(value);
  });

  return (
    <>
      <LineupEditor lineup={value.lineup} onChange={(lineup) => setValue({ ...value, lineup })} />
      <DetailsFields
        value={value}
        kinds={match.may.classify ? matchKinds : [match.kind]}
        onChange={(change) => setValue({ ...value, ...change })}
      />
      <ErrorNotice error={save.error} />
      {saved !== opened && saved === value && <Notice tone="success">{t("gate.amended")}</Notice>}
      <Button busy={save.busy} disabled={commands.length === 0} onClick={() => save.run()}>
        {t("save")}
      </Button>
    </>
  );
}
