// A thread inherits no TypeScript loader, so a run from source starts it here. This is not built.
import { tsImport } from "tsx/esm/api";

await tsImport("./worker.ts", import.meta.url);
