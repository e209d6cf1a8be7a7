import { ChevronDown, ChevronUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import {
  type HouseRules,
  switches,
  switchNames,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import {
  switchValueName,
  switchWords,
} from "../../../../services/games/werewolf/words/switches.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import styles from "./new-match.module.css";
import { unusualSwitches } from "./rule-sentences.ts";

interface Props {
  rules: HouseRules;
  onChange: (rules: HouseRules) => void;
}

export function Switches({ rules, onChange }: Props): ReactNode {
  const say = useWording();
  return switchNames.map((name) => (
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

/** Folded, it names only the switches that differ from the usual. */
export function HouseRuleFields({ rules, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const [open, setOpen] = useState(false);
  const unusual = unusualSwitches(rules);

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
    <Card title={t("rules")} subtitle={t("unusual", { count: unusual.length })} actions={toggle}>
      {open && <Switches rules={rules} onChange={onChange} />}
      {!open && unusual.length > 0 && (
        <p className={styles.cards}>
          {unusual.map((name) => (
            <Tag key={name} tone="info">
              {say(switchWords[name].name)} · {say(switchValueName(name, rules[name]))}
            </Tag>
          ))}
        </p>
      )}
    </Card>
  );
}
