import { Check, CircleHelp, Plus, Trash2, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import type { WerewolfRecord } from "../../../../../services/games/werewolf/formats/recorder.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { narrateClaim } from "../../../../../services/games/werewolf/words/claims.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import { frameOfStep } from "../../../../features/replay/timeline/navigation.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { lazily } from "../../../../shared/ui/lazy.ts";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { useCurrentGame, WithGamePart } from "../../../with-game.tsx";
import { Claimed } from "../../replay/claimed.tsx";
import { SeatLabel } from "../../replay/seat-label.tsx";
import { type Frame, speakerIn } from "../../replay/timeline/frames.ts";
import { Section } from "../section.tsx";
import type { PartProps } from "./board.tsx";
import styles from "./claims.module.css";
import { insertionPointAt } from "./insertion-point.ts";
import type { Said, Truth } from "./truth.ts";
import { useRemarks } from "./use-remarks.ts";

// It comes with the console's words, which a replay does not otherwise load.
const claimDialog = lazily(async () => (await import("./claim-dialog.tsx")).ClaimDialog);

const right = { tone: "success", icon: Check } as const;
const wrong = { tone: "danger", icon: X } as const;
const looks = {
  true: right,
  "real-seer": right,
  "on-wolf": right,
  guessed: { tone: "warning", icon: CircleHelp },
  misled: { tone: "warning", icon: X },
  "on-third": { tone: "third", icon: CircleHelp },
  false: wrong,
  "false-seer": wrong,
  "on-good": wrong,
} as const;

function TruthTag({ truth }: { truth: Truth | null }): ReactNode {
  const t = useTranslations("claims.truths");
  return truth && <Tag {...looks[truth]}>{t(truth)}</Tag>;
}

function RemoveDialog(props: { match: string; said: Said; onClose: () => void }): ReactNode {
  const { match, said, onClose } = props;
  const t = useTranslations("claims");
  const say = useWording();
  const { run, busy, error } = useRemarks(match, onClose);
  const remove = (
    <Button
      variant="danger"
      busy={busy}
      onClick={() => run({ type: "remove-remark", step: said.step })}
    >
      {t("remove")}
    </Button>
  );
  return (
    <Dialog title={t("removeTitle")} onClose={onClose} actions={remove}>
      <p>{say(narrateClaim(said.claim))}</p>
      <ErrorNotice error={error} />
    </Dialog>
  );
}

interface Props extends PartProps {
  match: FullMatch;
  record: WerewolfRecord;
  said: readonly Said[];
}

/** Who claimed what and when, and whether it was so. */
export function SaidAndTrue({ match, record, said, cursor, state, names }: Props): ReactNode {
  const t = useTranslations("claims");
  const days = useTranslations("replay.claims");
  const game = useCurrentGame();
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<Said | null>(null);
  const { timeline, frame } = cursor;
  const insertionPoint = useMemo(
    () => insertionPointAt(record, timeline, frame),
    [record, timeline, frame],
  );
  const frameOf = ({ step }: Said): number => frameOfStep(timeline, step)?.index ?? 0;
  const { edit } = match.may;
  const hints = [
    said.length === 0 && t(edit ? "none" : "noneToRead"),
    edit && t(insertionPoint ? "addHere" : "addByDay"),
  ];
  const add = edit && (
    <Button icon={Plus} disabled={!insertionPoint} onClick={() => setAdding(true)}>
      {t("add")}
    </Button>
  );

  return (
    <Section title={t("said")} hint={hints.filter(Boolean).join(t("gap"))} action={add}>
      {allSeats(state).map((seat) => {
        const own = said.filter(({ claim }) => claim.seat === seat);
        if (own.length === 0) return null;
        return (
          <div key={seat}>
            <SeatLabel seat={seat} state={state} name={names[seat]} withRole />
            <ul className={styles.said}>
              {own.map((one) => (
                <li key={one.step}>
                  <StepLink cursor={cursor} index={frameOf(one)} className={styles.step}>
                    <small>{days("day", { round: one.round })}</small>
                    <span>
                      <Claimed claim={one.claim} />
                    </span>
                    <TruthTag truth={one.truth} />
                  </StepLink>
                  {edit && (
                    <IconButton
                      icon={Trash2}
                      label={t("remove")}
                      onClick={() => setRemoving(one)}
                    />
                  )}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      {adding && insertionPoint && (
        <WithGamePart game={game} part={claimDialog} fallback={null}>
          {(ClaimDialog) => (
            <ClaimDialog
              match={match.id}
              insertionPoint={insertionPoint}
              speaker={speakerIn(frame as Frame)}
              onClose={() => setAdding(false)}
            />
          )}
        </WithGamePart>
      )}
      {removing && (
        <RemoveDialog match={match.id} said={removing} onClose={() => setRemoving(null)} />
      )}
    </Section>
  );
}
