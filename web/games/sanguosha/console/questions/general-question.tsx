import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits } from "../../../../../services/engine/text.ts";
import { customName } from "../../../../../services/engine/typed-name.ts";
import {
  findGeneral,
  plainGenerals,
} from "../../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import type { GeneralId, State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { generalName } from "../../../../../services/games/sanguosha/words/names.ts";
import { seatNames } from "../../../../features/judge/seating/lineup.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { readStored, writeStored } from "../../../../shared/storage.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { TextField } from "../../../../shared/ui/field.tsx";
import kingdoms from "../../table/kingdom.module.css";
import styles from "../console.module.css";
import { useSession } from "../session.ts";
import { generalMeant, offeredGenerals, searchGenerals } from "./generals.ts";
import { Question, type WayBack } from "./question.tsx";

const othersKept = 15;

/** A club plays the same expansion again, so the device keeps the latest names typed. */
function otherNames(): string[] {
  return readStored("generals")?.split("\n") ?? [];
}

interface Props {
  state: State;
  seat: Seat;
  back: WayBack;
  onChoose: (general: GeneralId) => void;
}

/** Asks for one seat's general: one of the 25, or any name. */
export function GeneralQuestion({ state, seat, back, onChoose }: Props): ReactNode {
  const t = useTranslations("sanguoshaConsole.general");
  const say = useWording();
  const { record, names } = useSession();
  const [typed, setTyped] = useState("");
  const [byKeyboard, setByKeyboard] = useState(false);
  const [repeated, setRepeated] = useState<GeneralId | null>(null);
  const offered = offeredGenerals(state.options.beginners, otherNames());
  const found = searchGenerals(offered, typed);
  const name = seatNames(record.players, names)[seat];

  /** The beginners' plain generals are shared by all. */
  function otherHolder(general: GeneralId | null): Seat | undefined {
    if (general === null || plainGenerals().some(({ id }) => id === general)) return undefined;
    return state.players.find((player) => player.seat !== seat && player.general === general)?.seat;
  }

  function startAfresh(): void {
    setTyped("");
    setRepeated(null);
  }

  function accept(general: GeneralId): void {
    const other = customName(general);
    if (other) {
      writeStored(
        "generals",
        [...new Set([other, ...otherNames()])].slice(0, othersKept).join("\n"),
      );
    }
    startAfresh();
    onChoose(general);
  }

  function choose(general: GeneralId, how: "tap" | "enter"): void {
    setByKeyboard(how === "enter");
    if (otherHolder(general)) setRepeated(general);
    else accept(general);
  }

  const holder = otherHolder(repeated);

  const chosen = state.players.map((player) => (
    <li key={player.seat} aria-current={player.seat === seat || undefined}>
      <b>{player.seat}</b> {player.general && say(generalName(player.general))}
    </li>
  ));
  return (
    <Question
      question={name ? t("ofPlayer", { seat, name }) : t("ofSeat", { seat })}
      back={back}
      above={<ol className={styles.chosen}>{chosen}</ol>}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const meant = typed.trim() && generalMeant(found, typed);
          if (meant) choose(meant, "enter");
        }}
      >
        <TextField
          label={t("search")}
          placeholder={t("search")}
          hideLabel
          autoFocus={byKeyboard}
          autoComplete="off"
          enterKeyHint="next"
          maxLength={textLimits.name}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      <div className={styles.generals}>
        {found.map((general) => {
          const isNew = !offered.includes(general);
          const words = say(generalName(general));
          return (
            <button
              key={general}
              type="button"
              className={kingdoms.band}
              data-kingdom={findGeneral(general)?.kingdom}
              data-new={isNew || undefined}
              data-taken={state.players.some((player) => player.general === general) || undefined}
              onClick={() => choose(general, "tap")}
            >
              {isNew ? t("other", { name: words }) : words}
            </button>
          );
        })}
      </div>
      {repeated && holder && (
        <Dialog
          title={t("taken", { seat: holder, name: say(generalName(repeated)) })}
          onClose={startAfresh}
          actions={
            <>
              <Button onClick={() => accept(repeated)}>{t("useAgain")}</Button>
              <Button variant="primary" onClick={startAfresh}>
                {t("chooseAgain")}
              </Button>
            </>
          }
        >
          <p>{t("takenHint", { name: say(generalName(repeated)) })}</p>
        </Dialog>
      )}
    </Question>
  );
}
