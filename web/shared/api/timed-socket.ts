/** In milliseconds: two of the server's heartbeats missed. */
export const longestSilence = 35_000;

/**
 * One socket at a time, and one timer: the deadline for its next message, or once it is down, the
 * pause before the next try. When to give up and when to try again is for its owner to say.
 */
export class TimedSocket {
  private current: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get socket(): WebSocket | null {
    return this.current;
  }

  open(
    url: string | URL,
    hear: (data: string) => void,
    onClose: (event: CloseEvent) => void,
  ): void {
    this.current = new WebSocket(url);
    this.current.onmessage = ({ data }: MessageEvent<string>) => hear(data);
    this.current.onclose = onClose;
  }

  /** Takes the place of whatever was waiting. */
  after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }

  /** Nothing more is heard of the socket, not even that it closed. */
  hangUp(): void {
    clearTimeout(this.timer);
    if (!this.current) return;
    this.current.onmessage = null;
    this.current.onclose = null;
    this.current.close();
    this.current = null;
  }
}
