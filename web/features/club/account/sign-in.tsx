"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../../shared/address/query.ts";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import styles from "./account.module.css";
import { SignInFields, signIn } from "./account-fields.tsx";
import { nextAddress } from "./next-address.ts";
import { reloadAt } from "./reload-at.ts";

export function SignIn(): ReactNode {
  const t = useTranslations("account.signIn");
  const { next } = useQuery(["next"]);

  async function submit(typed: FieldReader): Promise<void> {
    await signIn(typed);
    await reloadAt(nextAddress(next, location.origin));
  }

  return (
    <Page narrow title={t("title")}>
      <Card>
        <Form submit={t("title")} onSubmit={submit}>
          <SignInFields />
        </Form>
      </Card>
      <div className={styles.help}>
        <details>
          <summary>{t("forgot")}</summary>
          <p>{t("forgotMember")}</p>
          <p>{t.rich("forgotOwner", { code: (words) => <code>{words}</code> })}</p>
        </details>
        <details>
          <summary>{t("noAccount")}</summary>
          <p>{t("noAccountHint")}</p>
          <p>{t("justInstalled")}</p>
        </details>
      </div>
    </Page>
  );
}
