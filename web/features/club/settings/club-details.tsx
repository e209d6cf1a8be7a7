import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { NameInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import styles from "./settings.module.css";

export function ClubDetails({ path, club }: { path: string; club: ClubView }): ReactNode {
  const t = useTranslations("settings.club");
  const account = useTranslations("account");
  // Unset until it is chosen, so that a rename cannot undo another owner's choice.
  const [chosen, setChosen] = useState<ClubView["visibility"]>();
  const visibility = chosen ?? club.visibility;
  const options = (["private", "public"] as const).map((value) => ({ value, label: t(value) }));

  async function save(typed: FieldReader): Promise<void> {
    await api(path, { method: "PATCH", body: { name: typed("name"), visibility: chosen } });
    await refresh();
    setChosen(undefined);
  }

  return (
    <Card title={t("title")}>
      <Form minor submit={account("save")} done={account("saved")} onSubmit={save}>
        <NameInput name="name" label={account("clubName")} defaultValue={club.name} />
        <div className={styles.choice}>
          <Segmented
            label={t("visibility")}
            options={options}
            value={visibility}
            onChange={setChosen}
          />
          <p className={styles.note}>{t(`${visibility}Hint`)}</p>
        </div>
      </Form>
    </Card>
  );
}
