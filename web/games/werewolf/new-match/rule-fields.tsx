import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  type CustomEffect,
  type CustomRule,
  customEffects,
  customLimits,
  lastPlace,
  mayBeCalledBefore,
  repeatLimits,
  seatsForEffect,
} from "../../../../services/games/werewolf/roles/custom-rule.ts";
import { builtInRole, roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import type { Group } from "../../../../services/games/werewolf/roles/role.ts";
import { nightOrder } from "../../../../services/games/werewolf/rules/night/calls.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Checkbox, Options, SelectField } from "../../../shared/ui/field.tsx";
import styles from "./custom-role.module.css";
import type { SetUpDraft } from "./draft.ts";

interface Props {
  draft: SetUpDraft;
  group: Group;
  rule: CustomRule;
  onChange: (rule: CustomRule) => void;
}

/** An effect brings its own place in the night, and its number of seats. */
function withEffect(rule: CustomRule, effect: CustomEffect | undefined): CustomRule {
  return { ...rule, effect, before: undefined, seats: effect && seatsForEffect[effect] };
}

const findings = ["wolf", "good"] as const;

function numbers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The place is shown among this board's calls, whichever role it was defined by. */
function PlaceField({ draft, group, rule, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch.custom");
  const say = useWording();
  const rank = roleOf({ role: "", group: "god", rule }).call?.rank(draft.rules) ?? 0;
  const calls = nightOrder(draft).filter(
    ({ id, onlyToIdentify }) => builtInRole(id) && !onlyToIdentify,
  );
  const places = calls.map(({ id, role }) => ({ id, name: t("before", { role: say(role.name) }) }));
  const all = [...places, { id: lastPlace, name: t("last") }];
  const isUncalled = group === "wolf" && rule.pack !== false && rule.seats === 0;
  return (
    <SelectField
      label={t("place")}
      disabled={isUncalled}
      value={calls.find((call) => call.rank(draft.rules) > rank)?.id ?? lastPlace}
      onChange={(event) => onChange({ ...rule, before: event.target.value })}
    >
      <Options of={all.filter(({ id }) => mayBeCalledBefore(rule, builtInRole(id)))} />
    </SelectField>
  );
}

/** What a club says of its own role. Choices that the effect settles are fixed. */
export function RuleFields(props: Props): ReactNode {
  const t = useTranslations("newMatch.custom");
  const { group, rule, onChange } = props;
  const { effect, seats = 1 } = rule;
  const change = (part: CustomRule): void => onChange({ ...rule, ...part });
  const counted = (key: "seatCount" | "night" | "times", all: number[]): ReactNode => (
    <Options of={all.map((count) => ({ id: String(count), name: t(key, { count }) }))} />
  );
  return (
    <div className={styles.fields}>
      <SelectField
        label={t("effect")}
        className={styles.wide}
        value={effect ?? ""}
        onChange={({ target }) =>
          onChange(
            withEffect(
              rule,
              customEffects.find((id) => id === target.value),
            ),
          )
        }
      >
        <Options
          none={t("effects.none")}
          of={customEffects.map((id) => ({ id, name: t(`effects.${id}`) }))}
        />
      </SelectField>
      <PlaceField {...props} />
      <SelectField
        label={t("from")}
        value={rule.fromNight ?? 1}
        onChange={({ target }) => change({ fromNight: Number(target.value) })}
      >
        {counted("night", numbers(1, customLimits.fromNight))}
      </SelectField>
      <SelectField
        label={t("seats")}
        disabled={effect && effect in seatsForEffect}
        value={seats}
        onChange={({ target }) => change({ seats: Number(target.value) })}
      >
        {counted("seatCount", numbers(effect || rule.announced ? 1 : 0, customLimits.seats))}
      </SelectField>
      <SelectField
        label={t("uses")}
        disabled={seats === 0}
        value={rule.uses ?? 0}
        onChange={({ target }) => change({ uses: Number(target.value) || undefined })}
      >
        {counted("times", numbers(0, customLimits.uses))}
      </SelectField>
      <SelectField
        label={t("repeats")}
        disabled={seats === 0}
        value={rule.repeats ?? "free"}
        onChange={({ target }) =>
          change({ repeats: repeatLimits.find((id) => id === target.value) })
        }
      >
        <Options of={repeatLimits.map((id) => ({ id, name: t(`repeatLimits.${id}`) }))} />
      </SelectField>
      <SelectField
        label={t("checksAs")}
        value={rule.checksAs ?? ""}
        onChange={({ target }) => change({ checksAs: findings.find((id) => id === target.value) })}
      >
        <Options
          none={t("findings.own")}
          of={findings.map((id) => ({ id, name: t(`findings.${id}`) }))}
        />
      </SelectField>
      <Checkbox
        label={t("announced")}
        className={styles.wide}
        disabled={seats === 0}
        checked={rule.announced ?? false}
        onChange={({ target }) => change({ announced: target.checked || undefined })}
      />
      {group === "wolf" && (
        <Checkbox
          label={t("pack")}
          className={styles.wide}
          checked={rule.pack !== false}
          onChange={({ target }) => change({ pack: target.checked ? undefined : false })}
        />
      )}
    </div>
  );
}
