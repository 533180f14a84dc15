import { statSync } from "node:fs";
import { PREFIX, startCodeServer } from "../editor/code-server";
import { Workbench } from "../editor/workbench";
import { both, mb, row, summary } from "./measure";
import type { Roots } from "./workloads";

export async function benchEditor(roots: Roots) {
  row("Size of the `.vsix`", mb(statSync("entrypoint-lens.vsix").size));
  if (!PREFIX) return;
  const server = await startCodeServer();
  try {
    for (const name of ["usual", "large"] as const) {
      const [activations, trees]: [number[], number[]] = [[], []];
      for (let run = 0; run < 5; run++) {
        const editor = new Workbench(await server.open({ folder: roots[name] }));
        await editor.page.locator(".activitybar").getByRole("tab", { name: "Entrypoint Lens" }).waitFor();
        const start = performance.now();
        await editor.showTree();
        await editor.row("Group 0").waitFor();
        trees.push(performance.now() - start);
        await editor.command("Developer: Show Running Extensions");
        const shown = await editor.page
          .locator(".runtime-extensions-editor .extension", { hasText: "Entrypoint Lens" })
          .locator(".activation-time")
          .textContent();
        activations.push(Number(/\d+/.exec(shown ?? "")?.[0]));
        await editor.page.close();
      }
      row(`Activation, as VS Code reports it, ${name}`, both(summary(activations)));
      row(`Window drawn to first tree, ${name}`, both(summary(trees)));
    }
  } finally {
    await server.stop();
  }
}
