import { expect, onTestFinished } from "vitest";
import { Client } from "./client";
import type { FileMap } from "./folder";
import { folderWith } from "./temporary";

/** A server on a new workspace, or on an existing folder. It must log no error. */
export async function serverOn(workspace: FileMap | string, params: object = {}, nodeOptions: string[] = []) {
  const client = new Client(typeof workspace === "string" ? workspace : folderWith(workspace), nodeOptions);
  onTestFinished(async () => {
    await client.stop();
    expect(client.errors).toEqual([]);
  });
  await client.initialize(params);
  return client;
}
