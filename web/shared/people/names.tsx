import type { ReactNode } from "react";
import { Link } from "../address/link.tsx";
import { mayOpenProfile, useClub } from "../api/use-club.ts";
import type { Named } from "./named.ts";
import styles from "./people.module.css";
import { Crest, Face } from "./portrait.tsx";

interface NameProps {
  /** Of the face or crest, in pixels. */
  size?: number | undefined;
  /** Leaves out the face or crest. */
  bare?: boolean | undefined;
}

interface LinkedProps {
  section: "players" | "teams";
  named: Named;
  portrait: ReactNode;
}

/** A link where there is a page that the reader may open. */
function LinkedName({ section, named, portrait }: LinkedProps): ReactNode {
  // Names come and go too often for each to ask the server again.
  const club = useClub({ revalidateIfStale: false }).data;
  const content = (
    <>
      {portrait}
      <span>{named.name}</span>
    </>
  );
  if (!club || !named.id || !mayOpenProfile(club, named.id)) {
    return <span className={styles.name}>{content}</span>;
  }
  return (
    <Link className={styles.name} href={`/c/${club.slug}/${section}/${named.id}`}>
      {content}
    </Link>
  );
}

export function PlayerName({ player, size, bare }: NameProps & { player: Named }): ReactNode {
  const portrait = !bare && <Face player={player} size={size} />;
  return <LinkedName section="players" named={player} portrait={portrait} />;
}

export function TeamName({ team, size, bare }: NameProps & { team: Named }): ReactNode {
  const portrait = !bare && <Crest team={team} size={size} />;
  return <LinkedName section="teams" named={team} portrait={portrait} />;
}
