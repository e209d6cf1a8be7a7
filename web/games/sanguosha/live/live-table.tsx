import { type ReactNode, useMemo } from "react";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { type Arrow, arrowsOf } from "../table/arrows.ts";
import { type SeatPick, Table } from "../table/table.tsx";
import { type AnswerDraft, legalTargets, tapSeat } from "./answer-draft.ts";
import { cardsShownIn, hpChangesIn, latestFacts } from "./latest.ts";
import { useResponder } from "./responder.ts";
import type { LiveMatch } from "./use-live-match.ts";

interface Props {
  live: LiveMatch;
  prompt: ChoosePrompt | null;
  draft: AnswerDraft;
  onChange: (draft: AnswerDraft) => void;
}

function pickOf({ prompt, draft, onChange }: Props): SeatPick | undefined {
  const legal = prompt ? legalTargets(prompt, draft) : [];
  if (!prompt || legal.length === 0) return undefined;
  return { legal, picked: draft.targets, onPick: (seat) => onChange(tapSeat(prompt, draft, seat)) };
}

/** Of a card that is aimed at everyone, only the arrow to whom it has reached. */
function inQuestion(arrows: readonly Arrow[], { asking }: State): readonly Arrow[] {
  if (!asking || arrows.length <= 3) return arrows;
  const { question, seats } = asking;
  if (question.about === "play") return arrows.filter(({ kind }) => kind !== "use");
  const reached = ("target" in question && question.target) || seats[0];
  return arrows.filter(({ to }) => to === reached);
}

/** The table with what has just happened on it, or with the targets of the card in hand. */
export function LiveTable(props: Props): ReactNode {
  const { facts, state, names, waiting, alone } = props.live;
  const { seat, seesAll } = useResponder();
  const latest = useMemo(() => latestFacts(facts), [facts]);
  const pick = pickOf(props);
  const lately = cardsShownIn(latest);
  return (
    <Table
      state={state}
      names={names}
      viewer={seat ?? undefined}
      openHands={seesAll}
      hideIdentities={!seesAll && !alone}
      arrows={pick ? [] : inQuestion(arrowsOf(latest), state)}
      cards={state.table.length > 0 ? state.table : lately}
      marks={hpChangesIn(latest)}
      waiting={waiting}
      pick={pick}
    />
  );
}
