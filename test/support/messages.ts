import { readdirSync, readFileSync } from "node:fs";
import { ts } from "ts-morph";

/** Every text that the source hands to `t` or `l10n.t`. */
export function messagesInSource() {
  const messages = new Set<string>();
  const files = ["server/src", "client/src", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
  );
  for (const path of files.filter((name) => /\.tsx?$/.test(name))) {
    const tree = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
    const visit = (node: ts.Node) => {
      if (ts.isCallExpression(node) && /^(l10n\.)?t$/.test(node.expression.getText(tree))) {
        const [first] = node.arguments;
        if (!first || !ts.isStringLiteralLike(first))
          throw new Error(`${path}: ${node.getText(tree)} has no literal message.`);
        messages.add(first.text);
      }
      ts.forEachChild(node, visit);
    };
    visit(tree);
  }
  return [...messages];
}
