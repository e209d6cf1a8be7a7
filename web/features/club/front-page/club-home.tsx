"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, useSearch } from "../../../shared/address/query.ts";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { listParameters } from "../match-list/filter.ts";
import { FrontPage } from "./front-page.tsx";

function ToMatchList(): ReactNode {
  const router = useRouter();
  const { club } = useAddress();
  const search = useSearch();
  useEffect(() => router.replace(`/c/${club}/matches?${search}`), [router, club, search]);
  return <Loading />;
}

/** A club's own address. With a filter, or for a player's link, it stands for the list of matches. */
export function ClubHome(): ReactNode {
  const reply = useClub();
  const isFiltered = Object.values(useQuery(listParameters)).some(Boolean);
  if (isFiltered) return <ToMatchList />;
  return (
    <Await reply={reply}>
      {(club) => (mayRead(club) ? <FrontPage club={club} /> : <ToMatchList />)}
    </Await>
  );
}
