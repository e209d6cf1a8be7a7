import { usePathname } from "next/navigation";

/** What the path names. A part that it lacks is the empty string. */
interface Address {
  readonly club: string;
  readonly match: string;
  readonly player: string;
  readonly season: string;
  readonly day: string;
  readonly team: string;
  /** The part after the club, such as `statistics`. */
  readonly section: string;
  /** The part after the match: `judge` or `screen`. */
  readonly view: string;
}

export function parseAddress(pathname: string): Address {
  const [, root, ...parts] = pathname.split("/");
  const [club = "", section = "", id = "", view = ""] = root === "c" ? parts : [];
  return {
    club,
    section,
    match: section === "matches" ? id : "",
    player: section === "players" ? id : "",
    season: section === "seasons" ? id : "",
    day: section === "days" ? id : "",
    team: section === "teams" ? id : "",
    view,
  };
}

/** Use this rather than Next's `useParams`, which may know only the placeholder. */
export function useAddress(): Address {
  return parseAddress(usePathname());
}
