import { parse } from "yaml";
import { read } from "./project.js";

/** The SAM template. Its short tags, such as !Ref, are dropped and their values kept. */
export const stack = parse(read("infra/template.yaml"), { logLevel: "error" });
