import type { Db } from "../../db/connection.ts";
import { rejection } from "../errors/rejection.ts";
import { findAccount } from "./accounts.ts";
import { chooseClub, ownerOf } from "./choose-club.ts";
import { makeOwnerLink, ownerLinkDays } from "./owner-link.ts";
import type { Account } from "./replies.ts";
import { makeRecoveryLink, resetLinkDays } from "./reset-links.ts";

const noSuchAccount = rejection(
  "missing",
  "no-such-account",
  "No account has this username. Leave it out to recover the club's owner.",
  "没有这个用户名。不填用户名，则为俱乐部的管理员重设密码。",
);

interface Whose {
  readonly username?: string;
  /** A slug. Its longest-standing owner is meant, if there is no username. */
  readonly club?: string;
}

async function accountMeant(db: Db, { username, club }: Whose): Promise<Account> {
  if (username === undefined) return ownerOf(db, (await chooseClub(db, club)).id);
  const account = await findAccount(db, username);
  if (!account) throw noSuchAccount();
  return account;
}

/** The way back in. An owner who never had a password gets the first owner's link instead. */
export async function recoveryLink(
  db: Db,
  whose: Whose,
): Promise<{ username: string | null; path: string; days: number }> {
  const { id, username } = await accountMeant(db, whose);
  const claim = username === null && (await makeOwnerLink(db));
  if (claim) return { username, path: claim, days: ownerLinkDays };
  return { username, path: await makeRecoveryLink(db, id), days: resetLinkDays };
}
