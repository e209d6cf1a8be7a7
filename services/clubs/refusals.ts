import { rejection } from "../errors/rejection.ts";

export const noSuchClub = rejection(
  "missing",
  "no-such-club",
  "There is no such club, or it is private. If you are a member, sign in.",
  "没有这个俱乐部，或者它未公开。如果你是成员，请先登录。",
);

export const slugTaken = rejection(
  "conflict",
  "slug-taken",
  "Another club has this address.",
  "这个地址已被别的俱乐部使用。",
  "slug",
);

export const noSuchPlayer = rejection(
  "missing",
  "no-such-player",
  "The club has no such player.",
  "俱乐部里没有这位玩家。",
);

export const playerNameTaken = rejection(
  "conflict",
  "name-taken",
  "Another player has this name.",
  "已有同名的玩家。",
  "name",
);

export const playerTaken = rejection(
  "conflict",
  "player-taken",
  "Another member is linked to this player.",
  "这位玩家已关联了别的成员。",
  "playerId",
);

export const playerAlreadySet = rejection(
  "forbidden",
  "player-already-set",
  "You are already linked to a player. Only an owner can change that.",
  "你已经关联了玩家，只有管理员能更改。",
);

export const noSuchMember = rejection(
  "missing",
  "no-such-member",
  "The club has no such member.",
  "俱乐部里没有这位成员。",
);

export const lastOwner = rejection(
  "conflict",
  "last-owner",
  "A club must keep an owner. Make someone else an owner first.",
  "俱乐部至少要有一位管理员，请先把别人设为管理员。",
);

export const usernameTaken = rejection(
  "conflict",
  "username-taken",
  "Someone has this username already.",
  "这个用户名已有人使用。",
  "account.username",
);

export const wrongCredentials = rejection(
  "unauthenticated",
  "wrong-credentials",
  "The username or the password is wrong.",
  "用户名或密码不对。",
);

export const wrongPassword = rejection(
  "forbidden",
  "wrong-password",
  "The current password is wrong.",
  "当前密码不对。",
  "current",
);

export const deadLink = rejection(
  "missing",
  "dead-link",
  "This link has been used, revoked or has expired. Ask for a new one.",
  "链接已用过、已撤销或已过期，请索取新的链接。",
);

export const sharedAccount = rejection(
  "forbidden",
  "shared-account",
  "This account also belongs to another club, so only whoever runs the server can reset it, with `fupan recover`.",
  "这个账号还属于别的俱乐部，只能由服务器的维护者运行 fupan recover 来重设密码。",
);

export const ownAccount = rejection(
  "forbidden",
  "own-account",
  "Change your own password on your account page.",
  "自己的密码请在账号页面修改。",
);

export const accountNeeded = rejection(
  "unauthenticated",
  "account-needed",
  "Sign in, or choose a username and a password for a new account.",
  "请先登录，或者填写用户名和密码来注册。",
);

export const noSuchInvitation = rejection(
  "missing",
  "no-such-invitation",
  "The club has no such invitation.",
  "没有这个邀请。",
);

export const noSuchToken = rejection(
  "missing",
  "no-such-token",
  "There is no such token.",
  "没有这个令牌。",
);
