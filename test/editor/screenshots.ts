// Takes the manual's screenshots in a real editor. Needs CODE_SERVER_PREFIX, as the editor tests do.

import { startCodeServer } from "./code-server";
import { Workbench } from "./workbench";
import { exampleWorkspace } from "./workspace";

async function shoot(suffix: string, chinese: boolean) {
  const server = await startCodeServer({ chinese });
  try {
    const folder = exampleWorkspace(server.home);
    const editor = await new Workbench(await server.open({ folder })).ready();
    const { page } = editor;
    const save = async (name: string) => {
      await page.waitForTimeout(1500);
      await page.screenshot({ path: `docs/images/${name}${suffix}.png` });
    };

    await editor.showTree();
    for (const label of ["Send reminders", chinese ? "步骤" : "Steps", "Each overdue invoice", "Tickets"])
      await editor.expand(label);
    await editor.openAfter(folder, "support-desk/index.ts", 'title: "Ticket"');
    await page.keyboard.press("ArrowLeft");
    await page.locator(".codelens-decoration").first().waitFor();
    await editor.command("Show or Focus Hover");
    await page.mouse.move(1300, 800);
    await save("editor");

    await editor.command("View: Close All Editors");
    await editor.command("View: Toggle Primary Side Bar Visibility");
    await editor.openFile("billing/flows/reminders.ts");
    await editor.command(chinese ? "打开入口" : "Open Entrypoint");
    await editor.pick("Send reminders");
    await editor.panel.locator(".flow").waitFor();
    await page.setViewportSize({ width: 1400, height: 1000 });
    await page.mouse.move(400, 800);
    await save("page");

    await editor.command("View: Close All Editors");
    await page.setViewportSize({ width: 1400, height: 860 });
    await editor.theme("Light Modern");
    await editor.openFile("approvals/stale-evidence.approval.json");
    await editor.command(chinese ? "评估批准记录" : "Assess Approval Record");
    await editor.panel.locator("h1").waitFor();
    await page.mouse.move(400, 800);
    await save("approval");
  } finally {
    await server.stop();
  }
}

void shoot("", false).then(() => shoot(".zh-CN", true));
