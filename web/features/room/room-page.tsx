"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../shared/address/query.ts";
import { Page } from "../../shared/ui/page.tsx";
import { Site } from "../frame/frame.tsx";
import { parseCode } from "./address.ts";
import { CodeBox } from "./code-box.tsx";
import { Room } from "./room.tsx";

export function RoomPage(): ReactNode {
  const t = useTranslations("room");
  const query = useQuery(["code", "as"]);
  const code = parseCode(query.code);
  const as = query.as === "spectator" || query.as === "caster" ? query.as : null;
  if (code) return <Room key={`${code}/${as}`} code={code} as={as} />;
  return (
    <Site>
      <Page narrow title={t("enter.title")}>
        <CodeBox />
      </Page>
    </Site>
  );
}
