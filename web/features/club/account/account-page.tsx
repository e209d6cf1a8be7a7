"use client";

import { LogIn, LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Account, Me } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { signInAddress, useMe } from "../../../shared/api/use-me.ts";
import { NameInput, PasswordInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { MyClubs } from "../home/my-clubs.tsx";
import { MyFace } from "../portraits/my-face.tsx";
import { reloadAt } from "./reload-at.ts";

async function rename(typed: FieldReader): Promise<void> {
  await api("/api/me", { method: "PATCH", body: { name: typed("name") } });
  await refresh();
}

async function changePassword(typed: FieldReader, form: HTMLFormElement): Promise<void> {
  const body = { current: typed("current"), password: typed("password") };
  await api("/api/me/password", { method: "PUT", body });
  form.reset();
}

export function AccountPage(): ReactNode {
  const t = useTranslations("frame");
  return (
    <Await reply={useMe()}>
      {({ account, clubs }) =>
        account ? (
          <Details account={account} clubs={clubs} />
        ) : (
          <Page narrow title={t("account")}>
            <ButtonLink variant="primary" icon={LogIn} href={signInAddress()}>
              {t("signIn")}
            </ButtonLink>
          </Page>
        )
      }
    </Await>
  );
}

function Details({ account, clubs }: { account: Account; clubs: Me["clubs"] }): ReactNode {
  const t = useTranslations("account");
  const username = account.username ?? "";
  const signOut = useAction(() =>
    api("/api/session", { method: "DELETE" }).then(() => reloadAt("/")),
  );
  const actions = (
    <Button icon={LogOut} busy={signOut.busy} onClick={() => signOut.run()}>
      {t("signOut")}
    </Button>
  );
  return (
    <Page narrow title={t("title")} subtitle={t("signedInAs", { username })} actions={actions}>
      <ErrorNotice error={signOut.error} />
      {clubs.map(({ slug }) => (
        <MyFace key={slug} club={slug} />
      ))}
      <MyClubs clubs={clubs}>
        <ButtonLink variant="quiet" href="/?all=1">
          {t("publicClubs")}
        </ButtonLink>
      </MyClubs>
      <Card>
        <Form minor submit={t("save")} done={t("saved")} onSubmit={rename}>
          <NameInput
            name="name"
            label={t("name")}
            hint={t("nameHint")}
            defaultValue={account.name}
          />
        </Form>
      </Card>
      <Card title={t("changePassword")} subtitle={t("signsOthersOut")}>
        <Form
          minor
          submit={t("changePassword")}
          done={t("passwordChanged")}
          onSubmit={changePassword}
        >
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={username} />
          <PasswordInput name="current" label={t("currentPassword")} />
          <PasswordInput name="password" label={t("newPassword")} isNew />
        </Form>
      </Card>
    </Page>
  );
}
