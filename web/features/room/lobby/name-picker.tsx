import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import styles from "./lobby.module.css";

interface Props {
  label: string;
  names: readonly string[];
  value: string;
  onChange: (name: string) => void;
}

const namesShown = 12;

function folded(name: string): string {
  return name.normalize("NFKC").trim().toLowerCase();
}

/** One field both searches the club's names and takes a new one. */
export function NamePicker({ label, names, value, onChange }: Props): ReactNode {
  const t = useTranslations("room.door");
  const found = names.filter((name) => folded(name).includes(folded(value)));
  const isNew = names.length > 0 && found.length === 0;
  return (
    <>
      <TextField
        label={label}
        placeholder={t(names.length > 0 ? "search" : "type")}
        hint={isNew && t("newName")}
        autoComplete="off"
        maxLength={textLimits.name}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {found.length > 0 && (
        <div className={styles.names}>
          {found.slice(0, namesShown).map((name) => (
            <Button key={name} aria-pressed={name === value} onClick={() => onChange(name)}>
              {name}
            </Button>
          ))}
          {found.length > namesShown && <p>{t("more", { count: found.length - namesShown })}</p>}
        </div>
      )}
    </>
  );
}
