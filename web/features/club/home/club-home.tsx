"use client";

import type { ReactNode } from "react";
import { YourTables } from "../../league/match-days/your-tables.tsx";
import { MatchList } from "../match-list/match-list.tsx";

/** A club's first page. */
export function ClubHome(): ReactNode {
  return (
    <>
      <YourTables />
      <MatchList />
    </>
  );
}
