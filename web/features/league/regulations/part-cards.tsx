import { PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { ClocksEditor, ClocksSummary } from "./clocks.tsx";
import { foulListPart, withNamedFouls } from "./foul-list.tsx";
import type { RegulationsGame } from "./game.ts";

const parts = ["boards", "rules", "clocks", "fouls"] as const;
type Part = (typeof parts)[number];

interface Props {
  game: RegulationsGame;
  /** Names the drafts: whose regulations these are. */
  draft: string;
  regulations: Regulations;
  /** Absent for a reader who may not change them. */
  onSave?: (regulations: Regulations) => Promise<unknown>;
}

function PartDialog(props: Required<Props> & { part: Part; onClose: () => void }): ReactNode {
  const { game, draft, part, onSave, onClose } = props;
  const t = useTranslations("regulations");
  const [regulations, onChange, forget] = useDraft(`${draft}/${part}`, props.regulations);
  const save = useAction(async () => {
    await onSave(withNamedFouls(regulations));
    forget();
    onClose();
  });
  const button = (
    <Button variant="primary" busy={save.busy} onClick={() => save.run()}>
      {t("save")}
    </Button>
  );
  const editing = { regulations, onChange };
  const Editor = part !== "clocks" && { ...game, fouls: foulListPart }[part].Editor;
  return (
    <Dialog title={t(`parts.${part}`)} onClose={onClose} actions={button}>
      <ErrorNotice error={save.error} />
      {Editor ? <Editor {...editing} /> : <ClocksEditor game={game.clocks} {...editing} />}
    </Dialog>
  );
}

export function ChangeButton({ onClick }: { onClick: () => void }): ReactNode {
  const t = useTranslations("regulations");
  return (
    <Button icon={PencilLine} onClick={onClick}>
      {t("change")}
    </Button>
  );
}

/** A card each for the boards, the house rules, the clocks and the fouls. */
export function PartCards({ onSave, ...props }: Props): ReactNode {
  const t = useTranslations("regulations");
  const [open, setOpen] = useState<Part | null>(null);
  const { game, regulations } = props;
  const summaries = {
    boards: <game.boards.Summary regulations={regulations} />,
    rules: <game.rules.Summary regulations={regulations} />,
    clocks: <ClocksSummary game={game.clocks} regulations={regulations} />,
    fouls: <foulListPart.Summary regulations={regulations} />,
  };
  return (
    <>
      {parts.map((part) => (
        <Card
          key={part}
          title={t(`parts.${part}`)}
          actions={onSave && <ChangeButton onClick={() => setOpen(part)} />}
        >
          {summaries[part]}
        </Card>
      ))}
      {open && onSave && (
        <PartDialog {...props} part={open} onSave={onSave} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
