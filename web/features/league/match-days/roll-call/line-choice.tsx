import { Check, Search, UserPlus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../../services/engine/text.ts";
import type { NamedRef } from "../../../../../services/league/reply-schemas.ts";
import { Face } from "../../../../shared/people/portrait.tsx";
import { TextField } from "../../../../shared/ui/field.tsx";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { PlayerPicker } from "../../../judge/seating/player-picker.tsx";
import { playerAt, useShownDay } from "../day.ts";
import dayStyles from "../match-day.module.css";
import { type Choice, type ChosenLine, needsChoice } from "./choices.ts";
import styles from "./roll-call.module.css";

interface Props {
  line: ChosenLine;
  onChange: (choice: Choice) => void;
}

/** One line as it was written, and whom it checks in. */
export function LineChoice({ line, onChange }: Props): ReactNode {
  const t = useTranslations("matchDay.rollCall");
  const { day } = useShownDay();
  const [picking, setPicking] = useState(false);
  const { choice, away, guests } = line;
  const isOpen = needsChoice(line);
  const offered = new Map([...line.players, ...choice.players].map((each) => [each.id, each]));
  const has = ({ id }: NamedRef): boolean => choice.players.some((each) => each.id === id);
  const wasHere = choice.players.some(({ id }) => playerAt(day, id)?.present);

  function toggle(player: NamedRef): void {
    const others = choice.players.filter(({ id }) => id !== player.id);
    onChange({ ...choice, players: has(player) ? others : [...others, player] });
  }

  return (
    <li className={styles.line} data-open={isOpen ? "" : undefined}>
      <div>
        <span>{line.text}</span>
        {isOpen && <Tag tone="warning">{t(line.state === "new" ? "new" : "unsure")}</Tag>}
        {away && <Tag>{t(wasHere ? "leaves" : "away")}</Tag>}
        {guests > 0 && <Tag tone="warning">{t("guests", { guests })}</Tag>}
      </div>
      <div className={dayStyles.people}>
        {[...offered.values()].map((player) => (
          <button
            key={player.id}
            type="button"
            aria-pressed={has(player)}
            onClick={() => toggle(player)}
          >
            <Face player={player} size={26} />
            <span>{player.name}</span>
            {has(player) && (away ? <X /> : <Check />)}
          </button>
        ))}
        {isOpen && !away && (
          <button
            type="button"
            aria-pressed={choice.newcomer !== null}
            onClick={() =>
              onChange({ ...choice, newcomer: choice.newcomer === null ? line.name : null })
            }
          >
            <UserPlus />
            {t("newcomer")}
          </button>
        )}
        {isOpen && (
          <button type="button" onClick={() => setPicking(true)}>
            <Search />
            {t("find")}
          </button>
        )}
      </div>
      {choice.newcomer !== null && (
        <TextField
          label={t("newName")}
          maxLength={textLimits.name}
          value={choice.newcomer}
          onChange={(event) => onChange({ ...choice, newcomer: event.target.value })}
        />
      )}
      {picking && (
        <PlayerPicker
          title={[t("whoIs", { text: line.name || line.text })]}
          markOf={() => null}
          onChoose={({ id, name }) => {
            onChange({ players: [{ id, name }], newcomer: null });
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </li>
  );
}
