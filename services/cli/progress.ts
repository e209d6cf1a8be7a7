/** A count that rewrites itself on a terminal, and stays out of pipes and logs. */
export function showProgress(done: number, total?: number): void {
  if (process.stderr.isTTY) process.stderr.write(total ? `${done} / ${total}\r` : `${done}\r`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.clearLine(0);
}
