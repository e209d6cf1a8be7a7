import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { findSpelt, plainSpelling } from "../../../../services/engine/spelling.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import styles from "./lobby.module.css";
import { useJoining } from "./use-joining.ts";

interface NamePicker {
  /** Null while what is typed is pinyin that may mean several names: a tap has to tell. */
  readonly name: string | null;
  readonly picker: ReactNode;
}

const namesShown = 12;

/** One field both searches the club's names, as written or in pinyin, and takes a new one. */
export function useNamePicker(label: string, initial: string): NamePicker {
  const t = useTranslations("room.door");
  const words = useTranslations("seating");
  const { names, readings } = useJoining();
  const [entry, setEntry] = useState<{ text: string; tapped: boolean } | null>(null);
  const value = entry?.text ?? initial;
  const typed = plainSpelling(value);

  const written = names.filter((name) => plainSpelling(name).includes(typed));
  const spelt = names.filter((name) => {
    return !plainSpelling(name).includes(typed) && findSpelt(name, typed, readings);
  });
  const whole = spelt.filter((name) => findSpelt(name, typed, readings)?.whole);
  const found = [...new Set([...whole, ...written, ...spelt])];
  const isKnown = written.some((name) => plainSpelling(name) === typed);
  const isPinyin = entry?.tapped === false && spelt.length > 0 && !isKnown;
  const meant = found.length === 1 ? (whole[0] ?? null) : null;
  const name = isPinyin ? meant : value.trim();
  const choose = (text: string) => (): void => setEntry({ text, tapped: true });

  const picker = (
    <>
      <TextField
        label={label}
        placeholder={names.length > 0 ? t("search") : t("type")}
        hint={
          name === null
            ? words("which", { name: value.trim() })
            : names.length > 0 && found.length === 0 && t("newName")
        }
        autoComplete="off"
        autoCapitalize="none"
        maxLength={textLimits.name}
        value={value}
        onChange={(event) => setEntry({ text: event.target.value, tapped: false })}
      />
      {found.length > 0 && (
        <div className={styles.names}>
          {found.slice(0, namesShown).map((each) => (
            <Button key={each} aria-pressed={each === name} onClick={choose(each)}>
              <Face player={{ name: each }} />
              {each}
            </Button>
          ))}
          {isPinyin && (
            <Button variant="quiet" icon={UserPlus} onClick={choose(value)}>
              {words("add", { name: value.trim() })}
            </Button>
          )}
          {found.length > namesShown && <p>{t("more", { count: found.length - namesShown })}</p>}
        </div>
      )}
    </>
  );
  return { name, picker };
}
