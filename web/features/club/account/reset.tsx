"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Account } from "../../../../services/clubs/replies.ts";
import { PasswordInput, UsernameInput } from "../../../shared/forms/fields.tsx";
import { Form } from "../../../shared/forms/form.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { reloadAt } from "./reload-at.ts";
import { SecretLinkPage } from "./secret-link.tsx";

export function Reset(): ReactNode {
  const t = useTranslations("account");
  return (
    <SecretLinkPage<Account> kind="reset">
      {(account, redeem) => (
        <Page narrow title={t("reset.title")} subtitle={t("signsOthersOut")}>
          <Card>
            <Form
              submit={t("reset.submit")}
              onSubmit={async (typed) => {
                await redeem({ password: typed("password") });
                await reloadAt("/");
              }}
            >
              <UsernameInput name="username" readOnly value={account.username ?? ""} />
              <PasswordInput name="password" label={t("newPassword")} isNew />
            </Form>
          </Card>
        </Page>
      )}
    </SecretLinkPage>
  );
}
