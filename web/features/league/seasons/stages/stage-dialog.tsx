import { Plus, Trash2, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { seasonLimits } from "../../../../../services/league/limits.ts";
import type { Stage } from "../../../../../services/league/seasons/replies.ts";
import { api } from "../../../../shared/api/client.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { NameInput } from "../../../../shared/forms/fields.tsx";
import { type FieldReader, Form, Input } from "../../../../shared/forms/form.tsx";
import { Button, IconButton } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Checkbox } from "../../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { useStageName } from "../../words.ts";
import { useSeason, write } from "../season.ts";
import styles from "../seasons.module.css";
import { StartFields, startIn } from "./start-fields.tsx";

interface Group {
  readonly key: number;
  /** None until it is saved. */
  readonly id?: string;
  readonly name: string;
}

function GroupFields(props: {
  groups: readonly Group[];
  onChange: (groups: Group[]) => void;
}): ReactNode {
  const t = useTranslations("seasons.stages");
  const { groups, onChange } = props;

  function add(): void {
    const key = (groups.at(-1)?.key ?? -1) + 1;
    onChange([
      ...groups,
      { key, name: t("groupNamed", { letter: String.fromCharCode(65 + (key % 26)) }) },
    ]);
  }

  return (
    <>
      {groups.map((group, index) => (
        <div key={group.key} className={styles.pair}>
          <NameInput
            name={`groups[${index}].name`}
            label={t("group", { number: index + 1 })}
            defaultValue={group.name}
          />
          <IconButton
            icon={X}
            label={t("removeGroup")}
            onClick={() => onChange(groups.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} disabled={groups.length >= seasonLimits.groups} onClick={add}>
        {t("addGroup")}
      </Button>
    </>
  );
}

/** With no `stage`, it adds one after the others. */
export function StageDialog({ stage, onClose }: { stage?: Stage; onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.stages");
  const stageName = useStageName();
  const { season, path } = useSeason();
  const [groups, setGroups] = useState<Group[]>(
    stage?.groups.map((group, key) => ({ ...group, key })) ?? [],
  );
  // As on opening: a stage that a refused save has made is still this form's to finish.
  const [earlier] = useState(season.stages);
  const remove = useAction(() => write("DELETE", `${path}/stages/${stage?.id}`).then(onClose));

  async function save(typed: FieldReader): Promise<void> {
    const name = typed("name");
    const { id } =
      stage ?? (await api<{ id: string }>(`${path}/stages`, { method: "POST", body: { name } }));
    // The name of a stage that is there already must not replace its plan.
    if (!stage && earlier.some((each) => each.id === id)) return onClose();
    await write("PUT", `${path}/stages/${id}`, {
      name,
      ...startIn(typed),
      unscored: typed("unscored") !== "",
      advancing: Number(typed("advancing")) || null,
      groups: groups.map((group, index) => ({
        id: group.id,
        name: typed(`groups[${index}].name`),
      })),
    });
    onClose();
  }

  return (
    <Dialog title={stage ? stageName(stage) : t("add")} onClose={onClose}>
      <Form submit={t("save")} onSubmit={save}>
        <NameInput
          name="name"
          label={t("name")}
          placeholder={t("nameHint")}
          defaultValue={stage && stageName(stage)}
        />
        {stage?.id !== season.stages[0]?.id && <StartFields stage={stage} />}
        <Input
          name="advancing"
          type="number"
          inputMode="numeric"
          min={1}
          required={false}
          label={t("advancing")}
          hint={t("advancingHint")}
          defaultValue={stage?.advancing ?? ""}
        />
        <Checkbox name="unscored" label={t("unscored")} defaultChecked={stage?.unscored} />
        <GroupFields groups={groups} onChange={setGroups} />
      </Form>
      {stage && season.stages.length > 1 && (
        <Button variant="quiet" icon={Trash2} busy={remove.busy} onClick={() => remove.run()}>
          {t("remove")}
        </Button>
      )}
      <ErrorNotice error={remove.error} />
    </Dialog>
  );
}
