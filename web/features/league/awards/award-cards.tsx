import { ChevronRight, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Award, awards } from "../../../../services/engine/awards/appraisal.ts";
import type { AwardSeat, AwardSheet } from "../../../../services/league/awards/replies.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Seal, sealKinds } from "../../../shared/ui/honours.tsx";
import styles from "./award-cards.module.css";
import { heldIn } from "./picks.ts";
import { NumberedFace, SeatRole } from "./seat-role.tsx";
import type { Judging } from "./use-judging.ts";
import { useAwardWords } from "./words.ts";

interface Props {
  sheet: AwardSheet;
  /** Without it, the awards are only shown. */
  judging?: Judging | undefined;
}

type CardProps = Props & { award: Award; seats: readonly AwardSeat[] };

/** More tied seats than this are chosen from the whole list. */
const mostChips = 4;

function AwardSeal({ award }: { award: Award }): ReactNode {
  return <Seal kind={sealKinds[award]}>{useTranslations("seasons.awards")(award)}</Seal>;
}

function Tie({ sheet, judging, award, seats }: CardProps): ReactNode {
  const t = useTranslations("awards");
  const { who, worth } = useAwardWords();
  return (
    <>
      <button type="button" className={styles.row} onClick={() => judging?.choose(award)}>
        <span className={styles.words}>
          <span className={styles.name}>
            <AwardSeal award={award} /> <b>{t("tie", { count: seats.length })}</b>
            <small>{worth(sheet, seats[0]?.seat ?? 0)}</small>
          </span>
        </span>
        <ChevronRight />
      </button>
      {seats.length <= mostChips && (
        <div className={styles.chips}>
          {seats.map((seat) => (
            <button key={seat.seat} type="button" onClick={() => judging?.pick(award, seat.seat)}>
              <NumberedFace seat={seat} size={36} />
              <span>{who(seat).name}</span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Holder({ sheet, judging, award, seats: [seat] }: CardProps): ReactNode {
  const t = useTranslations("awards");
  const { who, reason } = useAwardWords();
  const proposed = sheet.awards[award].proposal.seats;
  const differs = proposed.length > 0 && !(seat && proposed.includes(seat.seat));
  const advice = judging && differs && t("proposed", { seats: proposed.join(t("comma")) });
  const why = dotted(seat && reason(sheet, award, seat.seat), advice);
  const content = (
    <>
      {seat && <NumberedFace seat={seat} size={award === "mvp" ? 64 : 40} />}
      <span className={styles.words}>
        <span className={styles.name}>
          <AwardSeal award={award} /> {seat ? <b>{who(seat).name}</b> : t("vacant")}
          {seat && <SeatRole seat={seat} />}
        </span>
        {why && <small>{why}</small>}
      </span>
    </>
  );
  if (!judging) return <div className={styles.row}>{content}</div>;
  return (
    <button type="button" className={styles.row} onClick={() => judging.choose(award)}>
      {content}
      <PencilLine role="img" aria-label={t("change")} className={styles.change} />
    </button>
  );
}

/** MVP, SVP and the scapegoat, each with its reason. A judge taps one to change it. */
export function AwardCards({ sheet, judging }: Props): ReactNode {
  const t = useTranslations("seasons.awards");
  const picks = judging?.picks ?? heldIn(sheet);
  const shown = awards.filter((award) => judging || picks[award].length > 0);
  return (
    <div className={styles.cards}>
      {shown.map((award) => {
        const seats = sheet.seats.filter(({ seat }) => picks[award].includes(seat));
        const Content = seats.length > 1 ? Tie : Holder;
        return (
          <fieldset
            key={award}
            aria-label={t(award)}
            data-award={award}
            data-tied={seats.length > 1}
            className={styles.card}
          >
            <Content sheet={sheet} judging={judging} award={award} seats={seats} />
          </fieldset>
        );
      })}
    </div>
  );
}
