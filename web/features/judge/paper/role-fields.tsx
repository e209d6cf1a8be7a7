import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { type GivenSeat, isResultFault } from "../../../../services/engine/history/result-only.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SelectField, TextField } from "../../../shared/ui/field.tsx";
import type { PaperGame } from "./game.ts";
import styles from "./paper.module.css";

const custom = "custom:";

interface ChoiceProps {
  label: string;
  value: string;
  options: readonly (readonly [id: string, name: string])[];
  /** The label of the field for a name that is not listed, if one may be typed. */
  other: string | false;
  /** The id that `value` is counted under, which a typed name may share with a listed one. */
  countedAs?: string;
  onChange: (value: string) => void;
}

/** One of a list, or a name of the club's own. */
function Choice({ label, value, options, other, countedAs, onChange }: ChoiceProps): ReactNode {
  const t = useTranslations("paper");
  const seating = useTranslations("seating");
  const [typed, setTyped] = useState(value.startsWith(custom) ? value.slice(custom.length) : "");
  const isOther = options.every(([id]) => id !== value);
  const listedName = options.find(([id]) => id === countedAs)?.[1];

  function type(name: string): void {
    setTyped(name);
    onChange(custom + name.trim().replace(/\s+/g, " "));
  }

  return (
    <>
      <SelectField
        label={label}
        hideLabel
        value={isOther ? custom : value}
        onChange={({ target }) => (target.value === custom ? type(typed) : onChange(target.value))}
      >
        {options.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {other && <option value={custom}>{t("other")}</option>}
      </SelectField>
      {other && isOther && (
        <TextField
          label={other}
          hideLabel
          placeholder={t("name")}
          hint={listedName && seating("countedAs", { name: listedName })}
          maxLength={textLimits.name}
          value={typed}
          onChange={(event) => type(event.target.value)}
        />
      )}
    </>
  );
}

interface Props {
  game: PaperGame;
  seat: Seat;
  cards: readonly GivenSeat[];
  /** Every seat, with typed names recognised. */
  counted: readonly GivenSeat[];
  value: GivenSeat;
  onChange: (value: GivenSeat) => void;
}

/** A seat's role, with its side where the role leaves that open, and its general. */
export function RoleFields({ game, seat, cards, counted, value, onChange }: Props): ReactNode {
  const seating = useTranslations("seating");
  const t = useTranslations("paper");
  const say = useWording();
  const { rules, generals } = game;
  const { role, group, general } = value;
  const roles = [...new Set([...cards.map((card) => card.role), ...rules.roles])];
  const own = counted[seat - 1] ?? value;
  const bare = rules.seatRole({ role: own.role, group });
  const needsSide = isResultFault(bare) && bare.field === "side";
  const usualSide = isResultFault(bare) ? "" : bare.side;
  // A side that was chosen stays in sight, even if the board no longer allows it.
  const hasOtherSide = value.side !== undefined && value.side !== usualSide;
  const asksSide = needsSide || hasOtherSide || rules.mayChangeSide?.(own, counted);
  const isNamed = own.general !== undefined && own.general !== custom;
  const firstHolder = counted.findIndex((each) => each.general === own.general) + 1;
  return (
    <>
      <Choice
        label={t("roleOf", { seat })}
        value={role}
        options={roles.map((id) => [id, say(rules.roleName(id))])}
        countedAs={own.role}
        other={game.customRoles && t("roleNameOf", { seat })}
        onChange={(role) =>
          onChange({ role, general, ...cards.find((card) => card.role === role) })
        }
      />
      {asksSide && (
        <Choice
          label={t("sideOf", { seat })}
          value={value.side ?? usualSide}
          options={[
            ...(usualSide ? [] : [["", t("side")] as const]),
            ...rules.sides.map((id) => [id, say(rules.sideName(id))] as const),
          ]}
          other={false}
          onChange={(side) => onChange({ ...value, side: side || undefined, won: undefined })}
        />
      )}
      {generals && (
        <Choice
          label={t("generalOf", { seat })}
          value={general ?? ""}
          options={[
            ["", t("general")],
            ...generals.list().map((id) => [id, say(generals.nameOf(id))] as const),
          ]}
          countedAs={own.general}
          other={t("generalNameOf", { seat })}
          onChange={(id) => onChange({ ...value, general: id || undefined })}
        />
      )}
      {isNamed && firstHolder < seat && (
        <p role="status" className={styles.doubt}>
          {seating("sameGeneral", { seat: firstHolder })}
        </p>
      )}
    </>
  );
}

/** The first seat with a role or a general whose name is still to be typed; 0 if there is none. */
export function unnamedSeat(seats: readonly GivenSeat[]): Seat {
  return seats.findIndex(({ role, general }) => role === custom || general === custom) + 1;
}
