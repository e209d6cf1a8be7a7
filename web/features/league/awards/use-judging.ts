import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Award, awards, byAward } from "../../../../services/engine/awards/appraisal.ts";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { type Action, useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { heldIn, type Picks, picksOf, type Taps } from "./picks.ts";
import { awardsPath } from "./use-sheet.ts";

export interface Judging {
  readonly picks: Picks;
  /** Whether the server has confirmed just these picks. */
  readonly settled: boolean;
  /** The award whose list of seats is open. */
  readonly choosing: Award | null;
  choose(award: Award | null): void;
  pick(award: Award, seat: Seat | null): void;
  /** While there is a tie, it opens that award's list instead. */
  readonly confirm: Action<[]>;
}

const noTaps: { on: string; taps: Taps } = { on: "", taps: {} };

/** A judge's way from the proposals to confirmed awards. Taps outlast a reload. */
export function useJudging(match: string, sheet: AwardSheet, onConfirmed?: () => void): Judging {
  const t = useTranslations("seasons.entry");
  const { club } = useAddress();
  const idOf = useFormId();
  const [draft, setDraft] = useDraft(`awards/${match}`, noTaps);
  const [choosing, choose] = useState<Award | null>(null);
  // They go when the steps change, or another judge decides.
  const on = `${sheet.basis.split(" ")[0]} ${sheet.decision}`;
  const taps = draft.on === on ? draft.taps : {};
  const picks = picksOf(sheet, taps);

  function pick(award: Award, seat: Seat | null): void {
    const others = Object.entries(taps).filter(([, tapped]) => seat === null || tapped !== seat);
    setDraft({ on, taps: { ...Object.fromEntries(others), [award]: seat } });
    choose(null);
  }

  const confirm = useAction(async () => {
    const tied = awards.find((award) => picks[award].length > 1);
    if (tied) return choose(tied);
    const given = byAward((award) => picks[award][0] ?? null);
    const decision = { basis: sheet.basis, replaces: sheet.decision, awards: given };
    const body = { ...decision, id: idOf(decision), reason: t("usualReason") };
    try {
      await api(awardsPath(club, match), { method: "PUT", body });
    } finally {
      await refresh("/api/clubs");
    }
    setDraft(noTaps);
    onConfirmed?.();
  });

  const isHeld = JSON.stringify(picks) === JSON.stringify(heldIn(sheet));
  return {
    picks,
    settled: sheet.status === "confirmed" && isHeld,
    choosing,
    choose,
    pick,
    confirm,
  };
}
