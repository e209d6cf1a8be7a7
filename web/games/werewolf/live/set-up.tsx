import type { ReactNode } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { SetUpProps } from "../../../features/room/game.ts";
import styles from "../../../features/room/room.module.css";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { BoardChoice } from "../new-match/board-choice.tsx";
import { BoardTags } from "../new-match/board-tags.tsx";
import { type Draft, makeSetUp, readSetUp } from "../new-match/draft.ts";
import { HouseRuleFields } from "../new-match/house-rules.tsx";
import { houseRules } from "../replay/story/house-rules.ts";

export function SetUpEditor({ club, setUp, onChange }: SetUpProps): ReactNode {
  const draft = readSetUp(setUp);
  const change = (part: Partial<Draft>): void => onChange(makeSetUp({ ...draft, ...part }));
  return (
    <>
      <BoardChoice club={club} draft={draft} onChange={change} />
      <HouseRuleFields rules={draft.rules} onChange={(rules) => change({ rules })} />
    </>
  );
}

export function SetUpSummary({ setUp }: { setUp: Typed }): ReactNode {
  const say = useWording();
  const { board, rules } = readSetUp(setUp);
  const unusual = houseRules(rules).filter(({ usual }) => !usual);
  return (
    <p className={styles.tags}>
      <BoardTags board={board} />
      {unusual.map(({ sentence }) => (
        <Tag key={sentence.en} tone="info">
          {say(sentence)}
        </Tag>
      ))}
    </p>
  );
}
