/** The hour at which a new day of play begins. */
const daybreak = 6;

/**
 * The date of a match that starts now, on this device's calendar and not in UTC. A game after
 * midnight belongs to the evening before.
 */
export function dateOfPlay(now: Date = new Date()): string {
  const day = now.getDate() - (now.getHours() < daybreak ? 1 : 0);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day)).toISOString().slice(0, 10);
}
