import { pageOf } from "../../server/src/ide/entrypoint-page";
import { checked, type Sources } from "../support/engine";

/** The page of the first project's entrypoint `main`. With a key of null, of the project itself. */
export async function pageFor(sources: Sources, key: string | null = "0:main") {
  const { workspace, root } = await checked(sources);
  const [project] = workspace.projects();
  const page = project && pageOf(workspace, project, key ?? undefined);
  if (!page) throw new Error("There is no such page.");
  return { root, ...page };
}
