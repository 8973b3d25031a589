import { onDemand } from "../../on-demand.js";
import { withFile } from "../../read-file.js";

// The library's own loader takes ten times as long as its binary does, and most programs make a file.
const native = onDemand<{
  getAttrSync(fd: number, name: string): ArrayBuffer | null;
  setAttrSync(fd: number, name: string, value: ArrayBuffer, offset: number, length: number): void;
  removeAttrSync(fd: number, name: string): void;
}>(`fs-native-extensions/prebuilds/linux-${process.arch}/fs-native-extensions.node`);

const ATTRIBUTE = "system.posix_acl_default";

/** Linux stores a version, and then for each entry a tag, its permissions and an id. */
const [HEADER_BYTES, ENTRY_BYTES] = [4, 8];
const TAG = { owner: 0x01, group: 0x04, mask: 0x10, others: 0x20 };

function defaultAclOf(folder: string): ArrayBuffer | null {
  if (process.platform !== "linux") return null;
  try {
    return withFile(folder, (fd) => native().getAttrSync(fd, ATTRIBUTE));
  } catch {
    // The folder has no list, or its file system has none at all.
    return null;
  }
}

/** Gives the folder `to` the default ACL of `from`, or none if that has none. */
export function copyDefaultAcl(from: string, to: string): void {
  const list = defaultAclOf(from);
  try {
    if (list) withFile(to, (fd) => native().setAttrSync(fd, ATTRIBUTE, list, 0, list.byteLength));
    else if (defaultAclOf(to)) withFile(to, (fd) => native().removeAttrSync(fd, ATTRIBUTE));
  } catch {
    // On a file system without such lists, the umask decides.
  }
}

/** The permissions that a folder's default ACL allows what is made in it. It takes the umask's place. */
export function allowedByDefaultAcl(folder: string): number | undefined {
  const list = Buffer.from(defaultAclOf(folder) ?? new ArrayBuffer(0));
  const rights = new Map<number, number>();
  for (let at = HEADER_BYTES; at + ENTRY_BYTES <= list.length; at += ENTRY_BYTES) {
    rights.set(list.readUInt16LE(at), list.readUInt16LE(at + 2));
  }
  if (rights.size === 0) return undefined;
  const group = rights.get(TAG.mask) ?? rights.get(TAG.group) ?? 0;
  return ((rights.get(TAG.owner) ?? 0) << 6) | (group << 3) | (rights.get(TAG.others) ?? 0);
}
