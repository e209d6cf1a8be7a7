import type { Wording } from "../../engine/wording.ts";
import type { GridRow } from "./file/grid.ts";
import { glossary } from "./glossary.ts";
import { spreadsheetLimits } from "./limits.ts";

/** The first two of each are the heads that Fupan writes, in Chinese and in English. */
const spellings = {
  competition: "赛事名称 competition_name 赛事 比赛名称 联赛 league tournament",
  season: "赛季 season_name 赛季名称",
  stage: "阶段 stage 赛段 比赛阶段 stage_name",
  day: "日期 played_on 比赛日期 对局日期 比赛时间 date match_date",
  round: "轮次 round",
  table: "桌号 table 桌 桌次 table_no table_label",
  room: "房间 room_label 房间号 房号 包厢 room",
  label: "局号 game_no 局 局次 场次 对局 game_number match_no match game",
  group: "分组 group 组别 小组 group_name group_label",
  board: "板型 format 板子 版型",
  seat: "座位号 seat 座位 座号 号码 号位 seat_no",
  team: "战队名 team_name 战队 战队名称 队伍 队名",
  player: "选手 player_name 选手名 选手名称 选手姓名 玩家 玩家名 姓名 昵称 队员 name",
  role: "身份 role 角色 底牌 身分 identity",
  general: "武将 general",
  side: "阵营 camp 所属阵营",
  outcome: "结果 result 胜负 比赛结果 输赢",
  winner: "胜利阵营 winning_camp 获胜阵营 胜方 获胜方 胜利方 winning_side",
  resultPoints: "胜负分 result_points",
  votePoints: "投票分 vote_points",
  behaviourPoints: "行为分 behavior_points",
  specialPoints: "特殊分 special_points",
  foulPoints: "违规分 adjustment_points 调整分 犯规分",
  total:
    "单局积分 points_earned 积分 得分 总分 单局得分 本局积分 本局得分 points score total_points",
  mvp: "MVP mvp_player_name",
  svp: "SVP svp_player_name",
  scapegoat: "背锅 scapegoat_player_name 背锅侠",
  note: "备注 notes",
  id: "对局编号 match_id 比赛编号 对局ID 比赛ID",
};

export type ColumnHead = keyof typeof spellings;

const headNamed = glossary(spellings);

export function headName(head: ColumnHead): Wording {
  const [zh = "", en = ""] = spellings[head].split(" ");
  return { zh, en };
}

export interface FoundColumn {
  readonly head: ColumnHead;
  readonly column: number;
  readonly written: string;
}

export interface HeadRow {
  /** The last row that the heads take. */
  readonly row: GridRow;
  readonly columns: readonly FoundColumn[];
}

/** `选手（必填）` and `选手 / player_name` are `选手`. */
export function headOf(cell = ""): ColumnHead | undefined {
  return headNamed(cell) ?? headNamed(cell.trim().split(/[(（/\n]/)[0] ?? "");
}

/** With heads in two rows, the lower row's go first. */
function columnsIn(...rows: (GridRow | undefined)[]): FoundColumn[] {
  const width = Math.max(...rows.map((row) => row?.cells.length ?? 0));
  return Array.from({ length: width }).flatMap((_, column) => {
    const written = rows.map((row) => row?.cells[column]?.trim()).find(Boolean) ?? "";
    const head = headOf(written);
    return head ? [{ head, column, written }] : [];
  });
}

const fewestHeads = 3;

/** The row with the most heads, below any title. */
export function findHeads(rows: readonly GridRow[]): HeadRow | null {
  let best: HeadRow | null = null;
  for (const [index, row] of rows.slice(0, spreadsheetLimits.titleRows + 1).entries()) {
    const own = columnsIn(row);
    const columns: FoundColumn[] =
      own.length >= 2 && rows[index - 1] === best?.row ? columnsIn(row, best?.row) : own;
    if (columns.length > (best?.columns.length ?? fewestHeads - 1)) best = { row, columns };
  }
  return best;
}
