import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { type Judge, useJudge } from "./judge.ts";

/** It outlasts a reload, which must not show the roles to whoever is looking on. */
export function useHideRoles(): [boolean, (hide: boolean) => void] {
  const [hidden, setHidden] = useState(() => readStored("hide-roles", "tab") === "true");
  function change(hide: boolean): void {
    setHidden(hide);
    writeStored("hide-roles", String(hide), "tab");
  }
  return [hidden, change];
}

export function HideRolesButton({
  hideRoles,
  setHideRoles,
}: Pick<Judge, "hideRoles" | "setHideRoles">): ReactNode {
  const t = useTranslations("console");

  return (
    <IconButton
      icon={hideRoles ? EyeOff : Eye}
      label={t("hideRoles")}
      aria-pressed={hideRoles}
      onClick={() => setHideRoles(!hideRoles)}
    />
  );
}

/** Left out while the roles are hidden. */
export function Secret({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("console");
  const { hideRoles, setHideRoles } = useJudge();
  if (!hideRoles) return children;
  return (
    <Button wide icon={Eye} onClick={() => setHideRoles(false)}>
      {t("showToRead")}
    </Button>
  );
}
