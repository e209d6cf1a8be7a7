import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { CommandOf } from "../../../../services/games/sanguosha/rules/commands.ts";
import {
  defaultOptions,
  identities,
  identityCards,
  type Options,
  seatLimits,
} from "../../../../services/games/sanguosha/rules/options.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import type { SetUpProps } from "../../../features/room/game.ts";
import styles from "../../../features/room/room.module.css";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Checkbox, SelectField } from "../../../shared/ui/field.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";

type SetUp = CommandOf<"set-up"> & { readonly options: Options };

export const usualSetUp: SetUp = { type: "set-up", seats: 8, options: defaultOptions };

const switches = ["secondUsurper", "secondOutlaw", "beginners", "discordCancellable"] as const;
const limits = { rounds: [5, 10, 15, 20, 30], reshuffles: [1, 2, 3, 5] };
const limitNames = ["rounds", "reshuffles"] as const;
const sizes = Array.from(
  { length: seatLimits.most - seatLimits.least + 1 },
  (_, index) => seatLimits.least + index,
);

export function readSetUp(setUp: Typed): SetUp {
  const { seats, options } = setUp as CommandOf<"set-up">;
  return { type: "set-up", seats, options: { ...defaultOptions, ...options } };
}

/** A switch of identities is offered only at a size where it changes them. */
function matters(name: (typeof switches)[number], seats: number): boolean {
  if (name === "beginners" || name === "discordCancellable") return true;
  const changed = identityCards(seats, { ...defaultOptions, [name]: true });
  return changed.join() !== identityCards(seats, defaultOptions).join();
}

export function SetUpSummary({ setUp }: { setUp: Typed }): ReactNode {
  const t = useTranslations("cardPlay.setUp");
  const say = useWording();
  const { seats, options } = readSetUp(setUp);
  const cards = identityCards(seats, options);
  return (
    <p className={styles.tags}>
      {identities.map((identity) => {
        const count = cards.filter((card) => card === identity).length;
        const words = say(identityNames[identity]) + (count > 1 ? ` ×${count}` : "");
        return (
          count > 0 && (
            <Tag key={identity} tone={identity}>
              {words}
            </Tag>
          )
        );
      })}
      {options.beginners && <Tag>{t("beginners")}</Tag>}
      {options.discordCancellable && <Tag>{t("discordCancellable")}</Tag>}
      {limitNames.map((name) => {
        const count = options[name];
        return count !== null && <Tag key={name}>{t(`${name}.after`, { count })}</Tag>;
      })}
    </p>
  );
}

/** With `physical` cards, the options that only the server would apply are left out. */
export function SetUpEditor(props: SetUpProps & { physical?: boolean }): ReactNode {
  const t = useTranslations("cardPlay.setUp");
  const { setUp, onChange, physical } = props;
  const read = readSetUp(setUp);
  const { seats, options } = read;
  const change = (part: Partial<SetUp>): void => onChange({ ...read, ...part });
  const set = (part: Partial<Options>): void => change({ options: { ...options, ...part } });
  return (
    <Card title={t("title")}>
      <SelectField
        label={t("seats")}
        value={seats}
        onChange={({ target }) => change({ seats: Number(target.value) })}
      >
        {sizes.map((count) => (
          <option key={count} value={count}>
            {t("players", { count })}
          </option>
        ))}
      </SelectField>
      <SetUpSummary setUp={setUp} />
      {switches
        .filter((name) => matters(name, seats) && !(physical && name === "discordCancellable"))
        .map((name) => (
          <Checkbox
            key={name}
            label={t(name)}
            checked={options[name]}
            onChange={({ target }) => set({ [name]: target.checked })}
          />
        ))}
      {(physical ? [] : limitNames).map((name) => (
        <SelectField
          key={name}
          label={t(`${name}.label`)}
          value={options[name] ?? ""}
          onChange={({ target }) => set({ [name]: target.value ? Number(target.value) : null })}
        >
          <option value="">{t("noLimit")}</option>
          {limits[name].map((count) => (
            <option key={count} value={count}>
              {t(`${name}.after`, { count })}
            </option>
          ))}
        </SelectField>
      ))}
    </Card>
  );
}
