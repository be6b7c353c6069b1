import { loadConfig } from "../../config/load.ts";
import { authorize as signInEverywhere } from "../authorize.ts";

export function authorize({ config }: { config: string }): Promise<void> {
  return signInEverywhere(loadConfig(config), { stdin: process.stdin, stdout: process.stdout });
}
