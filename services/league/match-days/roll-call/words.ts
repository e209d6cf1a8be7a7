// What people write beside a name.

export const awayWords =
  /请假|不来|来不了|去不了|不去|不参加|缺席|取消|鸽了|can'?t ?come|not ?coming/;

/** These put either the person or their coming in doubt. */
export const doubtWords =
  /[替代帮]|朋友|可能|也许|待定|暂定|不一定|不确定|看情况|候补|不请假|观战|围观|法官|maybe/;

const harmless =
  /^(晚[点到一些]|迟到|早退|早走|准时|报名|参加|已到|\d{1,2}点|[六七八九十]点|待定|可能)/;

/** Whether it begins with a remark, which may follow a name with no space. */
export function isRemark(text: string): boolean {
  return harmless.test(text) || text.search(awayWords) === 0;
}
