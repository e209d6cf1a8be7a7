// Run from source, the worker needs a TypeScript loader of its own. This is not built.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");
