import type { ReactNode } from "react";
import type { Typed } from "../../services/games/contract.ts";
import { makeBoard } from "../../services/games/werewolf/board.ts";
import type { CommandOf } from "../../services/games/werewolf/commands.ts";
import { roleName } from "../../services/games/werewolf/roles/index.ts";
import { withDefaults } from "../../services/games/werewolf/rules.ts";
import type { State } from "../../services/games/werewolf/state.ts";
import { useWording } from "../i18n/wording.ts";
import { BoardChoice } from "../new-match/board-choice.tsx";
import { blankDraft } from "../new-match/draft.ts";
import { HouseRules } from "../new-match/house-rules.tsx";
import { houseRules } from "../replay/story/house-rules.ts";
import type { SetUpProps } from "../room/game.ts";
import styles from "../room/room.module.css";
import { groupTones } from "../table/seat-view.ts";
import { Tag } from "../ui/tag.tsx";

type SetUp = Pick<State, "board" | "rules">;

export function readSetUp(setUp: Typed): SetUp {
  const { board, rules } = setUp as CommandOf<"set-up">;
  return { board: makeBoard(board), rules: withDefaults(rules) };
}

export function makeSetUp({ board, rules }: SetUp): CommandOf<"set-up"> {
  return { type: "set-up", board, rules };
}

export function SetUpEditor({ setUp, onChange }: SetUpProps): ReactNode {
  const draft = { ...blankDraft(), ...readSetUp(setUp) };
  const change = (part: Partial<SetUp>): void => onChange(makeSetUp({ ...draft, ...part }));
  return (
    <>
      <BoardChoice draft={draft} onChange={change} />
      <HouseRules rules={draft.rules} onChange={(rules) => change({ rules })} />
    </>
  );
}

export function SetUpSummary({ setUp }: { setUp: Typed }): ReactNode {
  const say = useWording();
  const { board, rules } = readSetUp(setUp);
  const unusual = houseRules(rules).filter(({ usual }) => !usual);
  return (
    <p className={styles.tags}>
      {board.map(({ role, group, count }) => (
        <Tag key={role} tone={groupTones[group]}>
          {say(roleName(role))}
          {count > 1 && ` ×${count}`}
        </Tag>
      ))}
      {unusual.map(({ sentence }) => (
        <Tag key={sentence.en} tone="info">
          {say(sentence)}
        </Tag>
      ))}
    </p>
  );
}
