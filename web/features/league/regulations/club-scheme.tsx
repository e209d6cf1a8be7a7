import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Scheme } from "../../../../services/league/points/scheme.ts";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { SchemeFields, type SchemeProps, schemeIn } from "../points/scheme/fields.tsx";
import { SchemeSummary } from "../points/scheme/summary.tsx";
import { ChangeButton } from "./part-cards.tsx";

interface Props extends SchemeProps {
  draft: string;
  onSave?: (scheme: Scheme) => Promise<unknown>;
}

function SchemeDialog(props: Required<Props> & { onClose: () => void }): ReactNode {
  const { draft, rules, onSave, onClose } = props;
  const t = useTranslations("regulations");
  const [scheme, setScheme, forget] = useDraft(`${draft}/points`, props.scheme);
  // The fields hold what is typed, and only start from this.
  const [start] = useState(scheme);

  async function save(typed: FieldReader): Promise<void> {
    await onSave(schemeIn(typed, rules));
    forget();
    onClose();
  }

  return (
    <Dialog title={t("parts.points")} onClose={onClose}>
      <Form
        submit={t("save")}
        onSubmit={save}
        onEdit={(typed) => setScheme(schemeIn(typed, rules))}
      >
        <SchemeFields scheme={start} rules={rules} />
      </Form>
    </Dialog>
  );
}

/** The scheme that the club's new seasons start with. */
export function ClubScheme({ onSave, ...props }: Props): ReactNode {
  const t = useTranslations("regulations");
  const [open, setOpen] = useState(false);
  return (
    <Card
      title={t("parts.points")}
      subtitle={t("club.points")}
      actions={onSave && <ChangeButton onClick={() => setOpen(true)} />}
    >
      <SchemeSummary scheme={props.scheme} rules={props.rules} />
      {open && onSave && <SchemeDialog {...props} onSave={onSave} onClose={() => setOpen(false)} />}
    </Card>
  );
}
