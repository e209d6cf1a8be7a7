import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../../../shared/ui/button.tsx";
import { useQuestion } from "./question-context.tsx";

/** 归PK. It is offered only where the house rules make it change the count. */
export function CallPk(): ReactNode {
  const t = useTranslations("console");
  const { offered, answer } = useQuestion();
  return (
    offered("call-pk") && <Button onClick={() => answer({ type: "call-pk" })}>{t("callPk")}</Button>
  );
}
