import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { huashan, jingcheng } from "../../../../services/games/werewolf/leagues.ts";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { type BoardPreset, presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import styles from "./new-match.module.css";

export function presetsWithIds(ids: readonly string[]): BoardPreset[] {
  return ids.flatMap((id) => presets.find((preset) => preset.id === id) ?? []);
}

/** Played everywhere, so they are nobody's own. */
const classics = [
  ...["standard", "guard", "nine", "six", "half-blood", "wolf-king", "white-wolf-king"],
  ...["wolf-beauty", "gargoyle", "dreamer", "nightmare", "hidden-wolf", "mechanical-wolf"],
];

/** In either language, by its name or that of any role on it. */
function isFound({ name, board }: BoardPreset, typed: string): boolean {
  const names = [name, ...board.map(({ role }) => roleName(role))];
  const text = names.map(({ zh, en }) => `${zh} ${en.toLowerCase()}`).join(" ");
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export interface Choosing {
  isChosen: (preset: BoardPreset) => boolean;
  onChoose: (preset: BoardPreset) => void;
}

export function BoardGroup(
  props: Choosing & { title?: string; boards: readonly BoardPreset[] },
): ReactNode {
  const { title, boards, isChosen, onChoose } = props;
  const say = useWording();
  if (boards.length === 0) return null;
  return (
    <fieldset className={styles.group}>
      {title && <legend>{title}</legend>}
      <div className={styles.presets} data-dense={title !== undefined}>
        {boards.map((preset) => (
          <Button key={preset.id} aria-pressed={isChosen(preset)} onClick={() => onChoose(preset)}>
            {say(preset.name)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** The boards by where they are played, under a search that covers those left out too. */
export function BoardGroups(props: Choosing & { except?: readonly BoardPreset[] }): ReactNode {
  const { except = [], ...choosing } = props;
  const t = useTranslations("newMatch.boards");
  const say = useWording();
  const [typed, setTyped] = useState("");
  const wanted = typed.trim();
  const found = presets.filter((each) => (wanted ? isFound(each, wanted) : !except.includes(each)));
  const groups = [
    { title: t("classics"), ids: classics },
    ...[jingcheng, huashan].map(({ name, boards }) => ({ title: say(name), ids: boards })),
    { title: t("others"), ids: presets.map(({ id }) => id) },
  ];
  const groupOf = ({ id }: BoardPreset): unknown => groups.find(({ ids }) => ids.includes(id));
  return (
    <>
      <TextField
        type="search"
        label={t("search")}
        placeholder={t("search")}
        hideLabel
        hint={found.length === 0 && t("noneFound")}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {groups.map((group) => (
        <BoardGroup
          key={group.title}
          title={group.title}
          boards={found.filter((preset) => groupOf(preset) === group)}
          {...choosing}
        />
      ))}
    </>
  );
}
