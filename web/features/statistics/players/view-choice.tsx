import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { noFigure } from "../figure-link.tsx";

type View = "figures" | "ratings" | "pairs" | "findings";
type Views = readonly [View, ...View[]];

/** What an address says that has no meaning in another view. */
const ofOneView = { ...noFigure, page: null, side: null, as: null, search: null };

export function useView(views: Views): View {
  const { view } = useQuery(["view"]);
  return views.find((each) => each === view) ?? views[0];
}

export function ViewChoice({ views }: { views: Views }): ReactNode {
  const t = useTranslations("people");
  return (
    <Segmented
      label={t("view")}
      options={views.map((value) => ({ value, label: t(`views.${value}`) }))}
      value={useView(views)}
      onChange={(view) => setQuery({ ...ofOneView, view: view === views[0] ? null : view }, "push")}
    />
  );
}
