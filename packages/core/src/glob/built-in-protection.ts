import { expandBraces } from "./braces.js";
import { NameList } from "./name-list.js";
import { CREDENTIALS, STATE_FOLDER, TEMPLATES, VERSION_CONTROL } from "./protected-files.js";
import { foldedNames } from "./spelling.js";

const LISTED = [...Object.values(CREDENTIALS).flat(), ...VERSION_CONTROL, STATE_FOLDER];

/** As people would write it in a policy's list. */
export const BUILT_IN_PROTECTED: readonly string[] = [...LISTED, ...TEMPLATES.map((glob) => `!${glob}`)];

/** What editors, `patch`, file managers and people add to the name of a copy. */
const COPY_MARKS = [
  /^#(.+)#$/,
  /^\.(.+)\.(?:sw[a-p]|un~)$/,
  /^(.+?)(?:~+|\.~\d+~|\.(?:sw[a-p]|bak|backup|old|orig|rej|save|tmp)(?:\.?\d+)?|___jb_\w+)$/,
  /^(.+?)(?: - copy| copy)(?: \d+)?(\.\w+)?$/,
  /^(.+?) \((?:\d+|copy)\)(\.\w+)?$/,
];
const MAY_BE_ANOTHER = /[~# ]|\.(?:sw.|bak|backup|old|orig|rej|save|tmp)[.\d]*$|___jb_/;

/** The names that a file of this name may be a copy of. */
function originalsOf(name: string): string[] {
  return COPY_MARKS.flatMap((mark) => mark.exec(name)?.slice(1).join("") ?? []);
}

/** The 8.3 name under which Windows also opens a file, such as `git~1`. */
function shortName(name: string): string {
  if (/^[^.]{1,8}(?:\.[^.]{1,3})?$|\*/.test(name)) return name;
  const [, stem = "", extension = ""] = /^\.*(.*?)(\.[^.]*)?$/.exec(name) ?? [];
  return `${stem.replaceAll(".", "").slice(0, 6)}~1${extension.slice(0, 4)}`;
}

let lists: { listed: NameList; templates: NameList } | undefined;
let shortened: NameList | undefined;

function isListedAt(names: string[], last: number): boolean {
  lists ??= { listed: new NameList(LISTED), templates: new NameList(TEMPLATES) };
  const { listed, templates } = lists;
  const matches = (it: string[]) => listed.endsAt(it, last) && !templates.endsAt(it, last);
  if (matches(names)) return true;
  const name = names[last] as string;
  if (MAY_BE_ANOTHER.test(name) && originalsOf(name).some((it) => matches(names.with(last, it)))) return true;
  if (!names.some((it) => it.includes("~"))) return false;
  const bothNames = (it: string) => (shortName(it) === it ? it : `{${it},${shortName(it)}}`);
  shortened ??= new NameList(LISTED.flatMap(expandBraces).map((glob) => glob.replace(/[^/]+/g, bothNames)));
  const firsts = names.map((it) => it.replace(/~\d/, "~1"));
  return shortened.endsAt(firsts, last) && !templates.endsAt(names, last);
}

/** A sign that is not plain, or the end of a name that `foldName` trims or that marks a copy. */
const NEEDS_A_LOOK = /[^!$-9;-[\]-}]|\.(?:(?:sw.|bak|backup|old|orig|rej|save|tmp)[.\d]*)?(?:\/|$)|___/i;

/** Nearly every path, and every entry of a walk, is settled here. */
const isOrdinary = (path: string) => lists?.listed.mayCover(path) === false && !NEEDS_A_LOOK.test(path);

export function hasBuiltIn(path: string): boolean {
  if (isOrdinary(path)) return false;
  const names = foldedNames(path);
  return names.some((_, last) => isListedAt(names, last));
}

/** The same, asking only about `name`, the last segment of `path`. */
export function endsInBuiltIn(path: string, name: string): boolean {
  if (isOrdinary(name)) return false;
  const names = foldedNames(path);
  const first = names.length - foldedNames(name).length;
  return names.some((_, last) => last >= first && isListedAt(names, last));
}

export function hasStateFolder(path: string): boolean {
  return foldedNames(path).some((name) => name === STATE_FOLDER || /^vsh~\d$/.test(name));
}
