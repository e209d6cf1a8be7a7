/** Whether this is the browser inside WeChat on a phone, which cannot download. */
export function inWeChat(): boolean {
  const { userAgent } = navigator;
  return userAgent.includes("MicroMessenger") && userAgent.includes("Mobile");
}
