import { ChevronDown, ChevronUp, RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import {
  type HouseRules,
  type Switch,
  switches,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import {
  switchValueName,
  switchWords,
} from "../../../../services/games/werewolf/words/switches.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { rulesUnder, type SetUpDraft } from "./draft.ts";
import { useLeagueName } from "./league-name.ts";
import styles from "./new-match.module.css";
import { unusualSwitches } from "./rule-sentences.ts";
import { switchesFor } from "./switches-for.ts";

interface Shown {
  rules: HouseRules;
  names: readonly Switch[];
}

interface Changing {
  onChange: (rules: HouseRules) => void;
}

export function Switches({ rules, names, onChange }: Shown & Changing): ReactNode {
  const say = useWording();
  return names.map((name) => (
    <div key={name} className={styles.switch}>
      <span aria-hidden="true">{say(switchWords[name].name)}</span>
      <Segmented
        label={say(switchWords[name].name)}
        options={switches[name].map((value) => {
          return { value: String(value), label: say(switchValueName(name, value)) };
        })}
        value={String(rules[name])}
        onChange={(chosen) => {
          onChange({ ...rules, [name]: switches[name].find((value) => String(value) === chosen) });
        }}
      />
    </div>
  ));
}

export function RuleTags({ rules, names, stressed }: Shown & { stressed?: Switch[] }): ReactNode {
  const say = useWording();
  if (names.length === 0) return null;
  return (
    <p className={styles.cards}>
      {names.map((name) => (
        <Tag key={name} tone={stressed?.includes(name) ? "warning" : "info"}>
          {say(switchWords[name].name)} · {say(switchValueName(name, rules[name]))}
        </Tag>
      ))}
    </p>
  );
}

interface Props extends Changing {
  draft: SetUpDraft;
  regulations: Regulations;
}

/** The switches that matter to the board. Folded, it names only those that are not as usual. */
export function HouseRuleFields({ draft, regulations, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const league = useLeagueName(regulations);
  const [open, setOpen] = useState(false);
  const { board, rules } = draft;
  const names = switchesFor(board, rules);
  const hasLeague = regulations.preset !== null || Object.keys(regulations.rules).length > 0;
  const expected = rulesUnder(regulations, board);
  const departures = hasLeague ? names.filter((name) => rules[name] !== expected[name]) : [];
  const noted = names.filter((name) => [...unusualSwitches(rules), ...departures].includes(name));
  const subtitle = hasLeague
    ? t("departures", { league, count: departures.length })
    : t("unusual", { count: noted.length });

  const toggle = (
    <Button
      icon={open ? ChevronUp : ChevronDown}
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      {t(open ? "foldRules" : "changeRules")}
    </Button>
  );
  return (
    <Card title={t("rules")} subtitle={subtitle} actions={toggle}>
      {open && <Switches rules={rules} names={names} onChange={onChange} />}
      {!open && <RuleTags rules={rules} names={noted} stressed={departures} />}
      {departures.length > 0 && (
        <Button variant="quiet" icon={RotateCcw} onClick={() => onChange(expected)}>
          {t("restoreRules", { league })}
        </Button>
      )}
    </Card>
  );
}
