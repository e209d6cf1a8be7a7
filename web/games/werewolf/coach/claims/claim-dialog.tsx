import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import { claimants, longestPlan } from "../../../../../services/games/werewolf/rules/day/claims.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { Claim } from "../../../../../services/games/werewolf/rules/state.ts";
import { narrateClaim } from "../../../../../services/games/werewolf/words/claims.ts";
import { positionName } from "../../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../../shared/ui/notice.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { type Aim, aims, claimOf, targetsOf } from "../../table/claim-buttons.tsx";
import { Choices, SeatChoices } from "../choices.tsx";
import type { InsertionPoint } from "./insertion-point.ts";
import { useRemarks } from "./use-remarks.ts";

interface Props {
  match: string;
  insertionPoint: InsertionPoint;
  speaker: Seat | null;
  onClose: () => void;
}

type Topic = { readonly role: string } | { readonly aim: Aim } | null;

function claimFrom(seat: Seat | null, topic: Topic, targets: readonly Seat[]): Claim | null {
  const [target] = targets;
  if (seat === null || topic === null) return null;
  if ("role" in topic) return { kind: "role", seat, role: topic.role };
  if (target === undefined) return null;
  return topic.aim === "plan" ? { kind: "plan", seat, targets } : claimOf(seat, topic.aim, target);
}

/** It stays open, since one speech often holds a role, a check and the next checks. */
export function ClaimDialog({
  match,
  insertionPoint: { before, state },
  speaker,
  onClose,
}: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const [seat, setSeat] = useState(speaker);
  const [topic, setTopic] = useState<Topic>(null);
  const [targets, setTargets] = useState<readonly Seat[]>([]);
  const [added, setAdded] = useState<Claim | null>(null);
  const claim = claimFrom(seat, topic, targets);
  const aim = topic && "aim" in topic ? topic.aim : null;

  function choose(next: Topic, saved: Claim | null = null): void {
    setTopic(next);
    setTargets([]);
    setAdded(saved);
  }
  const { run, busy, error } = useRemarks(match, () => choose(null, claim));

  const save = (
    <Button
      variant="primary"
      wide
      busy={busy}
      disabled={!claim}
      onClick={() =>
        claim && run({ type: "add-remark", before, command: { type: "claim", claim } })
      }
    >
      {claim ? t("claims.save", { sentence: say(narrateClaim(claim)) }) : t("claims.add")}
    </Button>
  );
  return (
    <Dialog
      title={t("claims.addAt", { moment: say(positionName(state)) })}
      onClose={onClose}
      actions={save}
    >
      <SeatChoices
        title={t("console.claims.who")}
        seats={allSeats(state)}
        enabled={claimants(state)}
        chosen={seat ? [seat] : []}
        onTap={(tapped) => {
          setSeat(tapped);
          choose(null);
        }}
      />
      <Choices title={t("claims.what")}>
        {state.board.map(({ role }) => (
          <Button
            key={role}
            disabled={!seat}
            aria-pressed={claim?.kind === "role" && claim.role === role}
            onClick={() => choose({ role })}
          >
            {t("console.claims.role", { role: say(roleName(role)) })}
          </Button>
        ))}
        {aims
          .filter((each) => each !== "plan" || state.rules.sheriff)
          .map((each) => (
            <Button
              key={each}
              disabled={!seat || targetsOf(state, seat, each).length === 0}
              aria-pressed={each === aim}
              onClick={() => choose({ aim: each })}
            >
              {t(`console.claims.aims.${each}`)}
            </Button>
          ))}
      </Choices>
      {seat && aim && (
        <SeatChoices
          title={t(`console.claims.whom.${aim}`, { seat })}
          seats={allSeats(state)}
          enabled={targetsOf(state, seat, aim)}
          chosen={targets}
          onTap={(target) =>
            setTargets(aim === "plan" ? toggled(targets, target, longestPlan) : [target])
          }
        />
      )}
      {added && (
        <Notice tone="success">{t("claims.added", { sentence: say(narrateClaim(added)) })}</Notice>
      )}
      <ErrorNotice error={error} />
    </Dialog>
  );
}
