import type { FileSystem } from "../base/file-system";
import type { FileId } from "../base/text-file";
import { Discovery } from "../workspace/discovery";
import type { Bounds } from "../workspace/search-area";

/** Whether there is anything to analyse at or below these paths. It stops at the first such file, and parses none. */
export function hasStartFile(fs: FileSystem, bounds: Bounds, paths: readonly FileId[]): boolean {
  const discovery = new Discovery(fs);
  discovery.setBounds(bounds);
  for (const path of paths.flatMap((id) => discovery.affectedBy(id))) {
    for (const ids of discovery.scan(path)) {
      const finds = ids.map((id) => discovery.found.get(id));
      if (finds.some((found) => found?.isStart && found.failure === undefined)) return true;
    }
  }
  return false;
}
