// Reads git's index as gitformat-index(5) describes it. Running `git ls-files` instead would let a repository's own
// settings, such as `core.fsmonitor`, start any program.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const HEADER_BYTES = 12;
/** Times, device, inode, mode, owner and size, which come before an entry's hash. */
const STAT_BYTES = 40;
const HAS_MORE_FLAGS = 0x4000;

/** Empty where there is no index that can be read. */
export function trackedFiles(repository: string): string[] {
  try {
    const dotGit = join(repository, ".git");
    // In a submodule or a linked working tree, it is a file that says where the folder is.
    const folder = statSync(dotGit).isDirectory()
      ? dotGit
      : resolve(repository, textOf(dotGit).replace("gitdir: ", ""));
    const config = textOf(resolve(folder, textOf(join(folder, "commondir")), "config"));
    const hashBytes = /^\s*objectformat\s*=\s*sha256/im.test(config) ? 32 : 20;
    const index = bytesOf(join(folder, "index"));
    // A split index holds only what has changed since the shared one, which it names by its hash.
    const shared = readdirSync(folder)
      .filter((name) => /^sharedindex\.[\da-f]+$/.test(name))
      .filter((name) => index.includes(Buffer.from(name.slice("sharedindex.".length), "hex")))
      .map((name) => bytesOf(join(folder, name)));
    return [index, ...shared].flatMap((bytes) => pathsIn(bytes, hashBytes));
  } catch {
    return [];
  }
}

function pathsIn(index: Buffer, hashBytes: number): string[] {
  const [version, count] = [index.readUInt32BE(4), index.readUInt32BE(8)];
  const paths: string[] = [];
  // One character for each byte, so that lengths hold. Slicing this is much faster than decoding each path.
  const text = index.toString("latin1");
  for (let path = "", start = HEADER_BYTES; paths.length < count; paths.push(decoded(path))) {
    const flagsAt = start + STAT_BYTES + hashBytes;
    const nameAt = flagsAt + (index.readUInt16BE(flagsAt) & HAS_MORE_FLAGS ? 4 : 2);
    // Version 4 says how much to drop from the end of the path before, and has no padding.
    const { value: dropped, end: restAt } =
      version === 4 ? numberAt(index, nameAt) : { value: path.length, end: nameAt };
    const end = text.indexOf("\0", restAt);
    if (end === -1) break;
    path = path.slice(0, path.length - dropped) + text.slice(restAt, end);
    start = version === 4 ? end + 1 : start + Math.ceil((end + 1 - start) / 8) * 8;
  }
  return paths;
}

function decoded(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}

/** Seven bits to a byte, whose top bit says that another follows. */
function numberAt(bytes: Buffer, start: number): { value: number; end: number } {
  for (let value = 0, at = start; ; value = (value + 1) * 128) {
    const byte = bytes.readUInt8(at++);
    value += byte & 0x7f;
    if (byte < 0x80) return { value, end: at };
  }
}

function bytesOf(path: string): Buffer {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : Buffer.alloc(0);
}

function textOf(path: string): string {
  return bytesOf(path).toString().trim();
}
