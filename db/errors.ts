export type OpenFault =
  "unreachable" | "bad-url" | "shared-sessions" | "in-use" | "bad-folder" | "too-new";

/** The database could not be opened, for a reason that its operator can mend. */
export class OpenError extends Error {
  constructor(
    readonly fault: OpenFault,
    /** A folder, or a host and database: never a password. */
    readonly place: string,
    readonly detail = "",
  ) {
    super(`Cannot open the database at ${place} (${fault}). ${detail}`.trim());
  }
}

/** The connection failed or fell silent. The statement may or may not have been applied. */
export class ConnectionLost extends Error {
  readonly code: string = "08006";
}

/** The database has no room to write. All goes on once it has. */
export class DiskFull extends ConnectionLost {
  override readonly code = "53100";
}

/** The class of a failure that will pass. A file that may not grow has no SQLSTATE of its own. */
export function transientFailure(code: string, message: string): typeof ConnectionLost | null {
  if (code === "53100") return DiskFull;
  return code === "08006" || /^could not (extend|write) /.test(message) ? ConnectionLost : null;
}

/** The SQLSTATE of an error from the database, or the code of one from the system. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "23505";
}
