/** A count that rewrites itself on a terminal, and stays out of pipes and logs. */
export function showProgress(done: number, total?: number, label?: string): void {
  if (!process.stderr.isTTY) return;
  const count = total ? `${done} / ${total}` : `${done}`;
  clearProgress();
  process.stderr.write(label ? `${label} ${count}\r` : `${count}\r`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.clearLine(0);
}
