import type { ReactNode } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import { noRegulations } from "../../../features/league/regulations/use-regulations.ts";
import type { SetUpProps } from "../../../features/room/game.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { BoardChoice, BoardTags } from "./board-choice.tsx";
import { draftUnder, makeSetUp, readSetUp, type SetUpDraft } from "./draft.ts";
import { HouseRuleFields } from "./house-rules.tsx";
import styles from "./new-match.module.css";
import { unusualSentences } from "./rule-sentences.ts";

export function setUpUnder(regulations: Regulations): Typed {
  return makeSetUp(draftUnder(regulations));
}

export function SetUpEditor(props: SetUpProps): ReactNode {
  const { club, setUp, regulations = noRegulations, onChange } = props;
  const draft = readSetUp(setUp);
  const change = (part: Partial<SetUpDraft>): void => onChange(makeSetUp({ ...draft, ...part }));
  return (
    <>
      <BoardChoice club={club} draft={draft} regulations={regulations} onChange={change} />
      <HouseRuleFields
        draft={draft}
        regulations={regulations}
        onChange={(rules) => change({ rules })}
      />
    </>
  );
}

export function SetUpSummary({ setUp }: { setUp: Typed }): ReactNode {
  const say = useWording();
  const { board, rules } = readSetUp(setUp);

  return (
    <p className={styles.cards}>
      <BoardTags board={board} />
      {unusualSentences({ board, rules }).map((sentence) => (
        <Tag key={sentence.en} tone="info">
          {say(sentence)}
        </Tag>
      ))}
    </p>
  );
}
