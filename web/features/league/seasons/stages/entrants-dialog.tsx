import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NamedRef } from "../../../../../services/league/reply-schemas.ts";
import type { Stage } from "../../../../../services/league/seasons/replies.ts";
import type { Standings } from "../../../../../services/league/standings/replies.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { Form } from "../../../../shared/forms/form.tsx";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Checkbox, Options, SelectField } from "../../../../shared/ui/field.tsx";
import { useStageName } from "../../words.ts";
import { useSeason, write } from "../season.ts";
import styles from "../seasons.module.css";

/** The group of each one who is in, by their id. */
type Draw = ReadonlyMap<string, string | null>;

/** The best are spread as a snake would: A, B, B, A, A… */
function snake(leaders: readonly NamedRef[], { groups }: Stage): Draw {
  const order = [...groups, ...groups.toReversed()];
  return new Map(leaders.map(({ id }, place) => [id, order[place % order.length]?.id ?? null]));
}

interface Props {
  stage: Stage;
  onClose: () => void;
}

function DrawForm({ stage, before, onClose }: Props & { before: Standings }): ReactNode {
  const t = useTranslations("seasons.stages");
  const { season, path } = useSeason();
  const kind = season.teams.length > 0 ? "team" : "player";
  const table = before[`${kind}s`];
  const own = stage.entrants.filter((entrant) => entrant.kind === kind);
  const known = [...table, ...season.teams, ...own];
  const candidates = [...new Map(known.map(({ id, name }) => [id, { id, name }])).values()];
  const leaders = table.filter(({ advances }) => advances);
  const saved = own.map(({ id, groupId }) => [id, groupId] as const);
  const initial = own.length > 0 ? saved : [...snake(leaders, stage)];
  const [entries, setEntries, forget] = useDraft(`entrants/${stage.id}`, initial);
  const draw: Draw = new Map(entries);
  const setDraw = (next: Draw): void => setEntries([...next]);
  const put = (id: string, groupId: string | null): void => setDraw(new Map(draw).set(id, groupId));
  const drop = (id: string): void => setDraw(new Map([...draw].filter(([other]) => other !== id)));

  async function save(): Promise<void> {
    const entrants = [...draw].map(([id, groupId]) => ({ kind, id, groupId }));
    await write("PUT", `${path}/stages/${stage.id}/entrants`, { entrants });
    forget();
    onClose();
  }

  const row = ({ id, name }: NamedRef): ReactNode => (
    <div key={id} className={styles.pair}>
      <Checkbox
        label={name}
        checked={draw.has(id)}
        onChange={({ target }) =>
          target.checked ? put(id, stage.groups[0]?.id ?? null) : drop(id)
        }
      />
      {draw.has(id) && stage.groups.length > 0 && (
        <SelectField
          label={t("groupOf", { name })}
          hideLabel
          value={draw.get(id) ?? ""}
          onChange={({ target }) => put(id, target.value || null)}
        >
          <Options of={stage.groups} none={t("noGroup")} />
        </SelectField>
      )}
    </div>
  );

  if (candidates.length === 0) return <p className={styles.hint}>{t("nobodyYet")}</p>;
  return (
    <Form submit={t("enter", { count: draw.size })} onSubmit={save}>
      <div className={styles.buttons}>
        {leaders.length > 0 && (
          <Button onClick={() => setDraw(snake(leaders, stage))}>{t("takeLeaders")}</Button>
        )}
        <Button onClick={() => setDraw(snake(candidates, stage))}>{t("takeAll")}</Button>
      </div>
      <div className={styles.entrants}>{candidates.map(row)}</div>
    </Form>
  );
}

/** Who is in a stage. Those who advance from the stage before are ticked to begin with. */
export function EntrantsDialog({ stage, onClose }: Props): ReactNode {
  const t = useTranslations("seasons.stages");
  const stageName = useStageName();
  const { season, path } = useSeason();
  const place = season.stages.findIndex(({ id }) => id === stage.id);
  const previous = season.stages.slice(0, place).findLast(({ unscored }) => !unscored);
  const reply = useApi<Standings>(withQuery(`${path}/standings`, { stage: previous?.id }));
  return (
    <Dialog title={t("entrantsOf", { stage: stageName(stage) })} onClose={onClose}>
      <Await reply={reply}>
        {(before) => <DrawForm stage={stage} before={before} onClose={onClose} />}
      </Await>
    </Dialog>
  );
}
