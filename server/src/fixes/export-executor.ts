import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { contains } from "../base/span";
import { insert } from "../edits/edit";
import { layOut, pastTrailingComments, semicolonOf } from "../edits/style";
import { EXECUTOR_EXPORTS } from "../sdk/api";
import { bindingAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import type { ApiCall } from "../syntax/value";

export function exportExecutor(file: SourceFile, call: ApiCall): Fix[] {
  const { statements, exports, receivers, topLevel } = file.facts;
  const statement = statements.find((each) => contains(each, call));
  const free = EXECUTOR_EXPORTS.find((name) => !exports.has(name));
  if (!statement || free === undefined) return [];
  const title = t("Export the executor");
  if (statement.start === call.start) {
    const alone = statement.end <= call.end + ";".length;
    return alone && !exports.has("default") ? [{ title, edits: [insert(file, call.start, "export default ")] }] : [];
  }
  const name = receivers.get(call);
  if (name === undefined || bindingAt(file.facts, name, call.start) !== topLevel.get(name)) return [];
  const code = `\nexport { ${name === free ? name : `${name} as ${free}`} }${semicolonOf(file)}`;
  return [{ title, edits: [insert(file, pastTrailingComments(file, statement.end), layOut(file, code, ""))] }];
}
