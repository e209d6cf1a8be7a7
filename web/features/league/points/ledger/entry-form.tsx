import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../../services/engine/text.ts";
import type { EntryBody } from "../../../../../services/league/points/requests.ts";
import { randomUuid } from "../../../../shared/api/uuid.ts";
import { type FieldReader, Form, Input, type InputProps } from "../../../../shared/forms/form.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { useSeason, write } from "../../seasons/season.ts";

export function PointsInput(props: Omit<InputProps, "name">): ReactNode {
  return <Input name="points" type="number" step="any" {...props} />;
}

/** An empty field is no number, and not zero. */
export function pointsIn(typed: FieldReader): number {
  return Number.parseFloat(typed("points"));
}

interface Props {
  title: string;
  /** Offered to begin with. */
  reason?: string;
  entryOf: (typed: FieldReader) => EntryBody | Promise<EntryBody>;
  onClose: () => void;
  children?: ReactNode;
}

/** Adds one entry to the ledger, with its reason. It keeps its id, so a second try counts once. */
export function EntryForm({ title, reason, entryOf, onClose, children }: Props): ReactNode {
  const t = useTranslations("seasons.entry");
  const { path } = useSeason();
  const [id] = useState(randomUuid);

  async function save(typed: FieldReader): Promise<void> {
    await write("POST", `${path}/entries`, {
      ...(await entryOf(typed)),
      id,
      reason: typed("reason"),
    });
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={t("save")} onSubmit={save}>
        {children}
        <Input
          name="reason"
          label={t("reason")}
          maxLength={textLimits.reason}
          autoComplete="off"
          defaultValue={reason}
        />
      </Form>
    </Dialog>
  );
}
