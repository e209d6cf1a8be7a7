import type { ReactNode } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { groupTones } from "../table/seat-display.ts";

export function BoardTags({ board }: { board: Board }): ReactNode {
  const say = useWording();
  const byGroup = groups.flatMap((group) => board.filter((card) => card.group === group));
  return byGroup.map(({ role, group, count }) => (
    <Tag key={role} tone={groupTones[group]}>
      {say(roleName(role))}
      {count > 1 && ` ×${count}`}
    </Tag>
  ));
}
