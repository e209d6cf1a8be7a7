import type { ReactNode } from "react";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import { AboutMatch } from "../../../../features/replay/panels/about.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { houseRules } from "../timeline/house-rules.ts";
import type { PanelProps } from "./panel.ts";
import { Players } from "./players.tsx";

export function About(props: PanelProps): ReactNode {
  const say = useWording();
  const { board, rules } = props.cursor.frame.state;
  const cards = board.map(
    ({ role, count }) => say(roleName(role)) + (count > 1 ? `×${count}` : ""),
  );
  const unusual = houseRules(rules).filter(({ usual }) => !usual);
  return (
    <AboutMatch
      match={props.match}
      cards={cards}
      rules={unusual.map(({ sentence }) => say(sentence))}
    >
      <Players {...props} />
    </AboutMatch>
  );
}
