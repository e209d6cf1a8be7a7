import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { type CardId, faceDown } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { type Arrow, arrowsOf } from "../table/arrows.ts";
import { type SeatPick, Table } from "../table/table.tsx";
import { type AnswerDraft, legalTargets, tapSeat } from "./answer-draft.ts";
import { useResponder } from "./responder.ts";
import type { LiveMatch } from "./use-live-match.ts";

function isAction(fact: Fact): boolean {
  return fact.type === "used" || fact.type === "invoked";
}

/** The latest card or skill of this turn, with all that came of it. */
export function latestFacts(facts: readonly Fact[]): Fact[] {
  const turn = facts.slice(
    Math.max(
      0,
      facts.findLastIndex(({ type }) => type === "turn-began"),
    ),
  );
  const action = turn.findLastIndex(isAction);
  const start = turn.findLastIndex((fact, index) => {
    return index < action && fact.type === "asked" && fact.asking.question.about === "play";
  });
  return turn.slice(start + 1);
}

/** As many as the middle of a phone's table has room for. */
const mostShown = 3;

/** Cards stay in sight for a while after they have left the table. */
function cardsShownIn(facts: readonly Fact[]): CardId[] {
  const shown = facts.flatMap((fact) => {
    const isShown = fact.type === "moved" && (fact.to.zone === "table" || fact.why === "discard");
    return isShown ? fact.cards.filter((card) => card !== faceDown) : [];
  });
  return [...new Set(shown)].slice(-mostShown);
}

/** Such as `−2 +1`. */
function hpChangesIn(facts: readonly Fact[]): Partial<Record<Seat, string>> {
  const changes: Partial<Record<Seat, string>> = {};
  for (const fact of facts) {
    if (fact.type !== "damaged" && fact.type !== "hp-lost" && fact.type !== "healed") continue;
    const change = `${fact.type === "healed" ? "+" : "−"}${fact.amount}`;
    changes[fact.seat] = `${changes[fact.seat] ?? ""} ${change}`.trim();
  }
  return changes;
}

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
