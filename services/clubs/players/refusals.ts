import { rejection } from "../../errors/rejection.ts";

export const mostAliases = 20;

export const tooManyAliases = rejection(
  "conflict",
  "too-many-aliases",
  `A player has at most ${mostAliases} aliases. Remove one first.`,
  `一位玩家最多有 ${mostAliases} 个别名，请先删去一个。`,
  "name",
);

export const noSuchAlias = rejection(
  "missing",
  "no-such-alias",
  "The player has no such alias.",
  "这位玩家没有这个别名。",
);

export const samePlayer = rejection(
  "invalid",
  "same-player",
  "A player cannot be merged with themselves.",
  "不能把玩家与自己合并。",
  "playerId",
);

/** By the codes that the database's `merge_players` and `undo_merge` give. */
export const mergeRefusals = {
  "not-mergeable": rejection(
    "conflict",
    "not-mergeable",
    "One of the two has been merged with another player, or erased.",
    "其中一位已被合并到别的玩家，或已被抹除。",
  ),
  "shared-a-table": rejection(
    "conflict",
    "shared-a-table",
    "These two sat in the same match, so they are not one person. If a seat was entered wrongly, correct that match first.",
    "这两位玩家曾同桌对局，不可能是同一个人。如果是座位录错了，请先更正那一局。",
  ),
  "two-accounts": rejection(
    "conflict",
    "two-accounts",
    "Each of the two is linked to a member. Unlink one under Settings first.",
    "这两位玩家各自关联了一位成员，请先在设置里解除其中一个关联。",
  ),
  "share-a-room": rejection(
    "conflict",
    "share-a-room",
    "Both have a seat in the same open room. Free one of the two seats first.",
    "这两位玩家正坐在同一个房间里，请先让其中一位离座。",
  ),
  "no-such-merge": rejection(
    "conflict",
    "no-such-merge",
    "There is no such merge to undo. If another merge followed it, undo that one first.",
    "没有可撤销的这次合并。如果之后又合并过，请先撤销后一次。",
  ),
};

export const noSuchClaim = rejection(
  "missing",
  "no-such-claim",
  "This member is not asking for this player, or no longer is.",
  "这位成员没有认领这位玩家，或者已经撤回。",
);

export const wrongName = rejection(
  "invalid",
  "wrong-name",
  "Type the player's name as it stands, to confirm.",
  "请输入这位玩家现在的名字以确认。",
  "name",
);

export const erasingOwner = rejection(
  "conflict",
  "erasing-owner",
  "This player is an owner of the club. Another owner must first make them a member.",
  "这位玩家是俱乐部的管理员，请先由另一位管理员把其改为普通成员。",
);
