import { FILES, starter } from "./start.mjs";

export const createEngine = starter(FILES);
