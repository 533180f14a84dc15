// Runs inside the extension host of a real VS Code, on a copy of the examples.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";

const { commands, languages, window, workspace } = vscode;
const uriOf = (path: string) => vscode.Uri.joinPath(workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(""), path);
const codesIn = (uri: vscode.Uri) =>
  languages
    .getDiagnostics(uri)
    .filter(({ source }) => source === "entrypoint-lens")
    .map(({ code }) => (typeof code === "object" ? code.value : code));

async function eventually(check: () => unknown) {
  for (let tries = 300; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (tries === 0) throw error;
      await delay(100);
    }
  }
}

function rangeOf(document: vscode.TextDocument, text: string) {
  const offset = document.getText().lastIndexOf(text);
  assert.notEqual(offset, -1, text);
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + text.length));
}

const replace = (editor: vscode.TextEditor, text: string, by: string) =>
  editor.edit((edit) => edit.replace(rangeOf(editor.document, text), by));
/** As the Explorer does it. */
function move(from: vscode.Uri, to: vscode.Uri) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(from, to);
  return workspace.applyEdit(edit);
}

const assess = (...args: unknown[]) =>
  commands.executeCommand<Record<string, unknown>>("entrypointLens.assessApprovalRecord", ...args);

const tests: Record<string, () => Promise<unknown>> = {
  "closed files get diagnostics": () =>
    eventually(() => assert.equal(codesIn(uriOf("support-desk/index.ts")).length, 8)),

  async "an unsaved edit of an import rechecks its importer, and reverting it does too"() {
    const editor = await window.showTextDocument(uriOf("billing/flows/index.ts"));
    await replace(editor, "as reminders", "as nudges");
    await eventually(() => assert.deepEqual(codesIn(uriOf("billing/index.ts")), ["workflow-unresolved"]));
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
    await eventually(() => assert.deepEqual(codesIn(uriOf("billing/index.ts")), []));
  },

  async "changes on disk are followed"() {
    const extra = uriOf("support-desk/extra.ts");
    writeFileSync(extra.fsPath, "workflow.defineExecutor({ projectType: 'flow' });");
    await eventually(() => assert.deepEqual(codesIn(extra), ["project-type-invalid"]));
    rmSync(extra.fsPath);
    await eventually(() => assert.deepEqual(codesIn(extra), []));
  },

  async "problems follow an executor's file as it moves, and go when it is deleted under its open tab"() {
    const [first, second] = [uriOf("first.ts"), uriOf("second.ts")];
    const standsAt = (place?: vscode.Uri) =>
      eventually(() =>
        assert.deepEqual(
          [first, second].filter((uri) => codesIn(uri).length > 0),
          place ? [place] : [],
        ),
      );
    writeFileSync(first.fsPath, "workflow.defineExecutor({ projectType: 'flow' });");
    await window.showTextDocument(first);
    await standsAt(first);
    for (const [from, to] of [
      [first, second],
      [second, first],
      [first, second],
    ] as const) {
      await move(from, to);
      await standsAt(to);
    }
    await window.showTextDocument(second);
    rmSync(second.fsPath);
    await standsAt();
    await commands.executeCommand("workbench.action.closeAllEditors");
  },

  async "a diagnostic links to a page that is installed"() {
    const { code } =
      languages.getDiagnostics(uriOf("support-desk/index.ts")).find(({ source }) => source === "entrypoint-lens") ?? {};
    assert.ok(typeof code === "object" && existsSync(code.target.fsPath));
    assert.match(
      readFileSync(code.target.fsPath, "utf8"),
      /^# default-entrypoint-unknown[^]*## Wrong\s+```[^]*## Right\s+```/,
    );
  },

  async "renaming an id reaches the manifest, and TypeScript's own rename still works"() {
    const { document } = await window.showTextDocument(uriOf("billing/index.ts"));
    const filesChanged = async (text: string, to: string) => {
      const at = rangeOf(document, text).start.translate(0, 1);
      const edit = await commands.executeCommand<vscode.WorkspaceEdit>(
        "vscode.executeDocumentRenameProvider",
        document.uri,
        at,
        to,
      );
      return edit.entries().map(([uri, edits]) => `${workspace.asRelativePath(uri)} ${edits.length}`);
    };
    assert.deepEqual(await filesChanged('"send-reminders"', "nudge"), [
      "billing/index.ts 1",
      "billing/steamharness.json 1",
    ]);
    await eventually(async () => assert.deepEqual(await filesChanged("ledgerCheck", "audit"), ["billing/index.ts 2"]));
  },

  async "assessing returns the route of a file, of unsaved text, of a selection and of a folder"() {
    const route = {
      status: "approval_required",
      code: "write_candidate_requires_approval",
      candidateId: "fix-tax-rate",
    };
    assert.deepEqual(await assess(uriOf("approvals/write.approval.json")), {
      ...route,
      next: "request_human_approval",
      executionPerformed: false,
    });

    const editor = await window.showTextDocument(uriOf("approvals/ready.approval.json"), {
      viewColumn: vscode.ViewColumn.One,
    });
    const record = editor.document.getText();
    await replace(editor, '"fresh"', '"stale"');
    await eventually(async () => assert.equal((await assess()).code, "evidence_not_fresh"));
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");

    const notes = await window.showTextDocument(
      await workspace.openTextDocument({ language: "markdown", content: `Notes\n${record}More` }),
    );
    const { start, end } = rangeOf(notes.document, record);
    notes.selection = new vscode.Selection(start, end);
    assert.equal((await assess()).status, "ready_for_approval");
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");

    assert.equal((await assess(uriOf("approvals"))).length, 5);
  },

  async "a record that cannot be read gets its line, column and cause"() {
    const broken = uriOf("broken.json");
    writeFileSync(broken.fsPath, '{\n  "execution": { "requested": "false" }\n}');
    const message = 'execution.requested must be true or false, without quotes, but is "false".';
    assert.deepEqual(await assess(broken), { refused: { uri: broken.toString(), line: 2, column: 31, message } });
  },

  async "a new record does not pass, completes from the schema, and has nothing reported twice"() {
    await commands.executeCommand("entrypointLens.newApprovalRecord");
    const editor = window.activeTextEditor;
    assert.ok(editor);
    const { document } = editor;
    assert.equal((await assess()).code, "candidate_incomplete");
    await eventually(async () => {
      const at = rangeOf(document, '"operation": "').end;
      const { items } = await commands.executeCommand<vscode.CompletionList>(
        "vscode.executeCompletionItemProvider",
        document.uri,
        at,
      );
      assert.ok(items.some(({ label }) => label === '"write_requested"'));
    });
    const messages = () => languages.getDiagnostics(document.uri).map(({ message }) => message);
    await replace(editor, '"requested": false', '// a comment\n"requested": "false",');
    await eventually(() =>
      assert.deepEqual(messages(), ['execution.requested must be true or false, without quotes, but is "false".']),
    );
    await replace(editor, '"false",', "");
    await eventually(() => assert.deepEqual(messages(), ["Value expected"]));
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  },

  async "the structure report opens"() {
    await commands.executeCommand("entrypointLens.showStructure", {
      project: `${uriOf("billing/index.ts").fsPath.replaceAll("\\", "/")}#0`,
    });
    assert.equal(JSON.parse(window.activeTextEditor?.document.getText() ?? "").defaultEntrypoint, "issue-invoices");
  },

  async "the walkthrough's sample has its two problems"() {
    await commands.executeCommand("entrypointLens.openSample");
    const uri = window.activeTextEditor?.document.uri ?? uriOf("");
    await eventually(() => assert.deepEqual(codesIn(uri), ["default-entrypoint-unknown", "group-conflict"]));
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  },

  async "the exclude setting applies at once, and after a restart of the server"() {
    const settings = workspace.getConfiguration("entrypointLens");
    await settings.update("exclude", ["support-desk"]);
    await eventually(() => assert.deepEqual(codesIn(uriOf("support-desk/index.ts")), []));
    await commands.executeCommand("entrypointLens.restartServer");
    await settings.update("exclude", undefined);
    await eventually(() => assert.equal(codesIn(uriOf("support-desk/index.ts")).length, 8));
  },
};

export async function run() {
  await vscode.extensions.getExtension("entrypoint-lens.entrypoint-lens")?.activate();
  const results: Record<string, string> = {};
  for (const [name, test] of Object.entries(tests)) {
    results[name] = await test().then(
      () => "passed",
      (error) => String(error?.stack ?? error),
    );
  }
  writeFileSync(uriOf("../results.json").fsPath, JSON.stringify(results));
}
