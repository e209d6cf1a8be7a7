/** Where to go after signing in. A link cannot send anyone on to another site. */
export function nextAddress(next: string, origin: string): string {
  try {
    const url = new URL(next, origin);
    const ours = url.href.startsWith(`${origin}/`) && url.pathname !== "/sign-in";
    return ours ? url.href : "/";
  } catch {
    return "/";
  }
}
