"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { InvitationPreview } from "../../../../services/clubs/replies.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { NewAccountFields, newAccount, SignInFields, signIn } from "./account-fields.tsx";
import { reloadAt } from "./reload-at.ts";
import { SecretLinkPage } from "./secret-link.tsx";

export function Join(): ReactNode {
  const t = useTranslations("account");
  const me = useMe();
  return (
    <SecretLinkPage<InvitationPreview> kind="invitation">
      {({ club, role }, redeem) => (
        <Page
          narrow
          title={t("join.title", { club: club.name })}
          subtitle={t("join.role", { role: t(`roles.${role}`), rights: t(`rights.${role}`) })}
        >
          <Await reply={me}>
            {({ account }) => (
              <WhoJoins
                name={account?.name}
                join={(body) => redeem(body).then(() => reloadAt(`/c/${club.slug}`))}
              />
            )}
          </Await>
        </Page>
      )}
    </SecretLinkPage>
  );
}

interface Props {
  /** Of the account that is signed in. */
  name: string | undefined;
  join: (body?: object) => Promise<void>;
}

function WhoJoins({ name, join }: Props): ReactNode {
  const t = useTranslations("account.join");
  const [way, setWay] = useState<"current" | "new" | "known">(name ? "current" : "new");

  if (way === "current") {
    return (
      <Card>
        <Form submit={t("asCurrent", { name: name ?? "" })} onSubmit={() => join()} />
        <Button variant="quiet" onClick={() => setWay("new")}>
          {t("someoneElse")}
        </Button>
      </Card>
    );
  }

  async function submit(typed: FieldReader): Promise<void> {
    if (way === "new") return join({ account: newAccount(typed) });
    await signIn(typed);
    await join();
  }

  const options = (["new", "known"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Card>
      <Segmented label={t("account")} options={options} value={way} onChange={setWay} />
      <Form key={way} submit={t("submit")} onSubmit={submit}>
        {way === "new" ? <NewAccountFields /> : <SignInFields />}
      </Form>
    </Card>
  );
}
