import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { sanguoshaPlayouts } from "../../../../../services/games/sanguosha/coach/playout/rules.ts";
import type { Command } from "../../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import type { Prompt } from "../../../../../services/games/sanguosha/rules/prompts.ts";
import { commandSchema } from "../../../../../services/games/sanguosha/rules/schema.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { victories } from "../../../../../services/games/sanguosha/words/identities.ts";
import { seatName } from "../../../../../services/games/sanguosha/words/names.ts";
import { narrate } from "../../../../../services/games/sanguosha/words/narration.ts";
import { roundName } from "../../../../../services/games/sanguosha/words/position-name.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import styles from "../../../../features/coach/branch/branch.module.css";
import { BotButtons, UndoButton } from "../../../../features/coach/branch/buttons.tsx";
import { BranchHeader } from "../../../../features/coach/branch/header.tsx";
import { branchPageOf } from "../../../../features/coach/branch/origin.tsx";
import {
  type BranchOrigin,
  useBranching,
} from "../../../../features/coach/branch/use-branching.ts";
import { namesAtTable } from "../../../../features/judge/seating/lineup.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { SelectField } from "../../../../shared/ui/field.tsx";
import { useAnswerDraft } from "../../live/answer-draft.ts";
import { Dock } from "../../live/dock.tsx";
import { Generals } from "../../live/generals.tsx";
import { LiveTable } from "../../live/live-table.tsx";
import { Log } from "../../live/log.tsx";
import layout from "../../live/match.module.css";
import { ResponderContext } from "../../live/responder.ts";
import { type ManualPlay, seatsWithChoices, useManualPlay } from "./use-manual-play.ts";

const noHabits = { acceptsFree: false, setAcceptsFree() {}, waiveTrick: null };

function OwnSeat({ state, hands }: { state: State; hands: ManualPlay }): ReactNode {
  const t = useTranslations("branch");
  const say = useWording();
  return (
    <SelectField
      label={t("seat")}
      hideLabel
      value={hands.own ?? ""}
      onChange={({ target }) => hands.setOwn(Number(target.value) || null)}
    >
      <option value="">{t("everySeat")}</option>
      {state.players.map(({ seat }) => (
        <option key={seat} value={seat}>
          {t("ownSeat", { who: say(seatName(state, seat)) })}
        </option>
      ))}
    </SelectField>
  );
}

interface Props {
  match: FullMatch;
  origin: BranchOrigin<State, Command, Fact, Prompt>;
}

/** The live card table, with every identity shown. */
function Table({ match, origin }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const branching = useBranching(origin);
  const { branch, fork, question } = branching;
  const { state } = branch;
  const hands = useManualPlay(branching);
  const { prompt, own, answer } = hands;
  const [draft, onChange] = useAnswerDraft(question, prompt);
  const facts = useMemo(() => branch.facts, [branch]);
  const seat = prompt?.seat ?? null;
  const names = namesAtTable(match);
  const live = { facts, state, names, prompts: [], waiting: seat ? [seat] : [], alone: true };
  const real = (branch.steps.length === 0 && origin.steps[fork.at]?.facts) || [];
  const said = real.flatMap((fact) => narrate(fact, state, match.texts) ?? []).slice(0, 2);

  function title(): string {
    if (state.ending) return say(victories[state.ending.winner]);
    return seat === null ? "" : t("branch.asked", { who: say(seatName(state, seat)) });
  }

  return (
    <ResponderContext value={{ question, seat: own, judge: true, seesAll: true, answer }}>
      <div className={layout.match} data-branch={branch.steps.length}>
        <BranchHeader
          match={match}
          branching={branching}
          when={say(roundName(state.round))}
          title={title()}
        />
        <main className={layout.main}>
          <div className={styles.tools}>
            <BotButtons
              branching={branching}
              isStop={(next) => seatsWithChoices(next).length > 0}
            />
            <div className={styles.hand}>
              <UndoButton {...branching} />
              <OwnSeat state={state} hands={hands} />
            </div>
          </div>
          {said.length > 0 && (
            <p className={styles.latest}>
              <b>{t("branch.really")}</b> {said.map(say).join(" ")}
            </p>
          )}
          {prompt?.question.about === "general" && <Generals {...{ prompt, draft, onChange }} />}
          <LiveTable {...{ live, prompt, draft, onChange }} />
        </main>
        <Log facts={facts} state={state} />
        {prompt && <Dock auto={{ ...noHabits, prompt }} {...{ live, seat, draft, onChange }} />}
      </div>
    </ResponderContext>
  );
}

export const SanguoshaBranch = branchPageOf(sanguoshaPlayouts, commandSchema, Table);
