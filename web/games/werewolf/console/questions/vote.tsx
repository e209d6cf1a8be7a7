import { Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import {
  ballotsOf,
  extraVotes,
  leaders,
} from "../../../../../services/games/werewolf/rules/day/ballots.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../../shared/ui/button.tsx";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import { ballotArrows } from "../../table/arrows.ts";
import {
  tapRest,
  tapSeat,
  tapTarget,
  useBallotEntry,
  voterInTurn,
  ways,
  yetToVote,
} from "./ballot-entry.ts";
import { CallPk } from "./call-pk.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";
import { Ruling } from "./ruling.tsx";
import styles from "./vote.module.css";

interface PadProps {
  targets: readonly Seat[];
  /** Null is abstaining. */
  chosen: Seat | null | undefined;
  disabled: boolean;
  onTap: (target: Seat | null) => void;
}

function TargetPad({ targets, chosen, disabled, onTap }: PadProps): ReactNode {
  const t = useTranslations("console.vote");
  return (
    <div className={styles.pad}>
      {targets.map((seat) => (
        <Button
          key={seat}
          aria-label={t("for", { seat })}
          aria-pressed={seat === chosen}
          disabled={disabled}
          onClick={() => onTap(seat)}
        >
          {seat}
        </Button>
      ))}
      <Button
        className={styles.abstain}
        aria-pressed={chosen === null}
        disabled={disabled}
        onClick={() => onTap(null)}
      >
        {t("abstain")}
      </Button>
    </div>
  );
}

/** The table's seats are the voters, and the pad below it has those who may be voted for. */
export function Vote({ prompt }: { prompt: PromptOf<"vote"> }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { state, answer, live } = useQuestion();
  const [ruling, setRuling] = useState(false);
  const [entry, setEntry, undo] = useBallotEntry(prompt);
  const { by, ballots, target } = entry;
  const all = state.stage.name === "vote" ? ballotsOf(state, state.stage, ballots) : [];
  const cast = all.filter(({ voter }) => voter in ballots);
  // A curse is a secret only until the ballots are in, which is when this is shown.
  const extra = state.stage.name === "vote" ? extraVotes(state, state.stage, cast) : [];
  const leading = leaders(cast, extra);
  const missing = yetToVote(prompt, entry).length;
  const inTurn = voterInTurn(prompt, entry);

  if (ruling) {
    return (
      <Ruling
        question={t(`ruling.${prompt.poll}`)}
        seats={prompt.rulable}
        most={1}
        nobody={t(`ruling.nobody.${prompt.poll}`)}
        reasons={[t("ruling.reasons.custom"), t("ruling.reasons.noBallots")]}
        onRule={([seat = null], reason) => {
          answer({ type: "vote", ballots: cast.length ? ballots : null, ruling: { seat, reason } });
        }}
        onLeave={() => setRuling(false)}
      />
    );
  }

  function question(): string {
    if (inTurn) return t("vote.whom", { seat: inTurn });
    if (missing === 0 && leading.length > 0) {
      const seats = say(seatList(leading));
      if (extra.length === 0) return t("vote.leading", { seats });
      return t("vote.leadingCursed", { seats, cursed: say(seatList(extra)) });
    }
    if (by === "voter") return t("vote.allAbstain");
    if (target === undefined) return t("vote.pickTarget");
    return target === null ? t("vote.whoAbstains") : t("vote.who", { seat: target });
  }

  const backers = cast.filter((ballot) => ballot.target === target).map(({ voter }) => voter);
  return (
    <QuestionScreen
      question={question()}
      onUndo={undo}
      beside={
        <Segmented
          label={t("vote.way")}
          options={ways.map((value) => ({ value, label: t(`vote.by.${value}`) }))}
          value={by}
          onChange={(way) => setEntry({ by: way, ballots })}
        />
      }
      arrows={ballotArrows(cast)}
      pick={{
        enabled: by === "voter" || target !== undefined ? prompt.voters : prompt.targets,
        selected: inTurn ? [inTurn] : backers,
        onTap: (seat) => setEntry(tapSeat(entry, seat)),
      }}
      tools={
        <TargetPad
          targets={prompt.targets}
          chosen={target}
          disabled={by === "voter" && !inTurn}
          onTap={(tapped) => setEntry(tapTarget(prompt, entry, tapped))}
        />
      }
    >
      <IconButton
        icon={Gavel}
        variant="plain"
        label={t("ruling.start")}
        className={styles.ruling}
        onClick={() => setRuling(true)}
      />
      {live && target === undefined && <CallPk />}
      {target && missing > 0 && (
        <Button onClick={() => setEntry(tapRest(prompt, entry))}>
          {t("vote.rest", { seat: target })}
        </Button>
      )}
      <Button
        variant={cast.length > 0 ? "primary" : "plain"}
        onClick={() => answer({ type: "vote", ballots })}
      >
        {t("vote.confirm", { missing })}
      </Button>
    </QuestionScreen>
  );
}
