"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubSummary } from "../../../../services/clubs/replies.ts";
import { NameInput, SlugInput } from "../../../shared/forms/fields.tsx";
import { Form } from "../../../shared/forms/form.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { NewAccountFields, newAccount } from "./account-fields.tsx";
import { reloadAt } from "./reload-at.ts";
import { SecretLinkPage } from "./secret-link.tsx";

/** Where the link that the server prints at its first start leads. */
export function Claim(): ReactNode {
  const t = useTranslations("account");
  return (
    <SecretLinkPage<{ club: Pick<ClubSummary, "slug" | "name"> | null }> kind="owner">
      {({ club: waiting }, redeem) => (
        <Page
          narrow
          title={t("claim.title")}
          subtitle={t(waiting ? "claim.waiting" : "claim.fresh")}
        >
          <Form
            submit={t("claim.submit")}
            onSubmit={async (typed) => {
              const club = { name: typed("club.name"), slug: typed("club.slug").trim() };
              await redeem({ account: newAccount(typed), club });
              await reloadAt(`/c/${club.slug}`);
            }}
          >
            <Card title={t("claim.account")}>
              <NewAccountFields />
            </Card>
            <Card title={t("claim.club")}>
              <NameInput name="club.name" label={t("clubName")} defaultValue={waiting?.name} />
              <SlugInput name="club.slug" defaultValue={waiting?.slug ?? "club"} />
            </Card>
          </Form>
        </Page>
      )}
    </SecretLinkPage>
  );
}
