import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { useRoom } from "../../../../features/room/session.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../../shared/ui/button.tsx";
import type { SeatPick } from "../../table/seat-card.tsx";
import { callAt, wakesEveryone } from "../lines.ts";
import { heldArrows, LiveTable } from "../live-table.tsx";
import { Panel } from "../questions/panel.tsx";
import { heldAct, useSecretWords } from "../questions/secrets.ts";
import { useChoosing } from "../questions/use-choosing.tsx";
import { useQuestionOf } from "../questions/use-question.ts";
import { useStatus } from "../status.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { PackChannel } from "./pack-channel.tsx";

/**
 * The night, and the pause for a dead seat's skill. Covered, every seat's screen is the same.
 * Uncovered, a seat with nothing to do still has a table to tap, so that tapping tells nothing.
 */
export function SecretTurn({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live");
  const ask = useTranslations("live.ask");
  const say = useWording();
  const { room } = useRoom();
  const live = useLiveMatch();
  const { turn, common } = live;
  const { ofAct, signsFor } = useSecretWords();
  const status = useStatus();
  const subject = String(turn?.n);
  const [turned, setTurned] = useState<{ subject: string; open: boolean } | null>(null);
  const [feint, setFeint] = useState<{ subject: string; seat: Seat } | null>(null);
  const open = turned?.subject === subject ? turned.open : !room.together;
  const night = isNight(common.state);
  const question = useQuestionOf()(seat);
  const call = callAt(turn?.scene, common.state);
  const { pick, buttons, chosen } = useChoosing({
    question,
    subject,
    answer: live.answerOf(seat),
    give: ({ command }) => void live.answer(seat, command),
  });

  const decoy: SeatPick = {
    enabled: living(common.state),
    selected: feint?.subject === subject ? [feint.seat] : [],
    onTap: (tapped) => setFeint({ subject, seat: tapped }),
  };
  // Arrows would show from across a room.
  const table =
    open && (room.together ? { pick: pick ?? decoy } : { pick, arrows: heldArrows(live) });
  const mates = turn?.answers.filter((answer) => answer.seat !== seat) ?? [];
  const picks = mates.map(({ seat: mate }) => {
    const act = heldAct(live, mate);
    const idle = call?.skills.map(({ labels }) => say(labels.pass)).at(-1) ?? "";
    return t("pack.pick", { seat: mate, words: act ? ofAct(act) : idle });
  });
  const signs = signsFor(seat);
  const idle = signs.length === 0 && !question;
  const words = [...signs, question?.words].filter(Boolean).join(ask("gap"));
  const turnOver = (): void => setTurned({ subject, open: !open });

  return (
    <>
      <LiveTable state={common.state} {...table} />
      {open ? (
        <Panel
          words={idle ? t(night ? "secret.asleep" : "secret.noSkill") : words}
          notes={[
            idle && room.together && t("secret.feint"),
            chosen ? t("chosen", { choice: chosen.label }) : question?.must && t("must"),
            ...picks,
          ]}
          corner={<IconButton icon={EyeOff} label={t("secret.cover")} onClick={turnOver} />}
        >
          {buttons}
          {night && <PackChannel seat={seat} />}
        </Panel>
      ) : (
        <Panel
          words={status}
          notes={[t(wakesEveryone(call, room.settings) ? "secret.everyone" : "secret.covered")]}
        >
          <Button icon={Eye} onClick={turnOver}>
            {t("secret.open")}
          </Button>
        </Panel>
      )}
    </>
  );
}
