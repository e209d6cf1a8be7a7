import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "../../../shared/api/client.ts";
import { NameInput, PasswordInput, UsernameInput } from "../../../shared/forms/fields.tsx";
import type { FieldReader } from "../../../shared/forms/form.tsx";

export function NewAccountFields(): ReactNode {
  const t = useTranslations("account");
  return (
    <>
      <UsernameInput name="account.username" hint={t("usernameHint")} />
      <PasswordInput name="account.password" label={t("password")} isNew />
      <NameInput
        name="account.name"
        label={t("optionalName")}
        hint={t("nameHint")}
        required={false}
      />
    </>
  );
}

export function newAccount(typed: FieldReader): {
  username: string;
  password: string;
  name?: string;
} {
  return {
    username: typed("account.username"),
    password: typed("account.password"),
    name: typed("account.name").trim() || undefined,
  };
}

export function SignInFields(): ReactNode {
  const t = useTranslations("account");
  return (
    <>
      <UsernameInput name="username" />
      <PasswordInput name="password" label={t("password")} />
    </>
  );
}

export function signIn(typed: FieldReader): Promise<void> {
  const body = { username: typed("username"), password: typed("password") };
  return api("/api/session", { method: "POST", body });
}
