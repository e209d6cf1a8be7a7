import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/button.tsx";
import { Input, type InputProps } from "./form.tsx";
import styles from "./forms.module.css";

const verbatim = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false } as const;

export function NameInput(props: InputProps): ReactNode {
  return <Input maxLength={40} autoComplete="off" {...props} />;
}

export function UsernameInput(props: Omit<InputProps, "label">): ReactNode {
  const t = useTranslations("account");
  return <Input label={t("username")} autoComplete="username" {...verbatim} {...props} />;
}

/** It can be shown, which on a phone serves better than typing it twice. */
export function PasswordInput({ isNew, ...props }: InputProps & { isNew?: boolean }): ReactNode {
  const t = useTranslations("account");
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <Input
        type={shown ? "text" : "password"}
        autoComplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? t("passwordHint") : undefined}
        {...verbatim}
        {...props}
      />
      <IconButton
        icon={shown ? EyeOff : Eye}
        label={t(shown ? "hideTyping" : "showTyping")}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}

export function SlugInput(props: Omit<InputProps, "label">): ReactNode {
  const t = useTranslations("account");
  const [slug, setSlug] = useState(String(props.defaultValue ?? ""));
  return (
    <Input
      label={t("slug")}
      hint={
        <>
          {`${location.host}/c/${slug || "…"}`}
          <br />
          {t("slugHint")}
        </>
      }
      maxLength={40}
      autoComplete="off"
      onChange={(event) => setSlug(event.target.value)}
      {...verbatim}
      {...props}
    />
  );
}
