// The one definition of a character that a reader cannot see. The policy sends it to review, and whatever
// shows text to a person spells it out. The review page bundles this file, so it imports nothing.

export interface HiddenCharacter {
  character: string;
  /** In UTF-16 units. */
  index: number;
}

export interface HiddenOptions {
  /** Tabs and line feeds lay the text out, and are not hidden. */
  layout?: boolean;
  /** Spaces other than U+0020, which a reader sees but takes for it, count as hidden. */
  spaces?: boolean;
}

const { raw } = String;

/** Fillers and blanks that Unicode lists as letters, marks or symbols, and that fonts draw as nothing. */
const BLANKS = raw`\u2800\ufffc\u{13441}\u{13442}\u{16fe4}\u{1d159}`;
const INVISIBLE = raw`\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}${BLANKS}`;

const lettersOf = (scripts: string) =>
  raw`[[[\p{L}\p{M}]&&[${scripts.replace(/\w+/g, raw`\p{scx=$&}`).replaceAll(" ", "")}]]--[${INVISIBLE}]]`;

const PICTURE = raw`\p{Extended_Pictographic}`;
const JOINING = lettersOf("Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr");
const UNSPACED = lettersOf("Thai Laoo Khmr Mymr Tibt");
const RIGHT_TO_LEFT = lettersOf("Hebr Arab Syrc Thaa Nkoo");
const PUNCTUATION = raw`[\p{P}\p{S}\p{N} ]{0,8}`;

/** Each needs a visible neighbour that it acts on, so a run of invisible characters is never ordinary. */
const ORDINARY_USES = [
  // An emoji's style, a keycap, the joiner of a compound emoji, and the flags of England, Scotland and Wales.
  raw`(?<=${PICTURE})[\ufe0e\ufe0f]`,
  raw`(?<=[0-9#*])\ufe0f(?=\u20e3)`,
  raw`(?<=${PICTURE}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=${PICTURE})`,
  ...["gbeng", "gbsct", "gbwls"].map((region) => raw`(?<=\u{1f3f4})${asTags(region)}\u{e007f}`),
  // A variant of an ideograph, of a mathematical symbol or of a Mongolian letter.
  raw`(?<=\p{Ideographic})(?<!\u{16fe4})[\ufe00-\ufe02\u{e0100}-\u{e011f}]`,
  raw`(?<=[\p{Sm}--\p{ASCII}])\ufe00`,
  raw`(?<=${lettersOf("Mong")})[\u180b-\u180f]`,
  // Spelling in Persian and the scripts of India, word breaks in Thai, and direction marks in Hebrew or Arabic.
  raw`(?<=${JOINING})[\u200c\u200d]`,
  raw`(?<=${UNSPACED})\u200b`,
  raw`(?<=${RIGHT_TO_LEFT}${PUNCTUATION})[\u200e\u200f\u061c]`,
  raw`(?<![\w${INVISIBLE}])[\u200e\u200f\u061c](?=${PUNCTUATION}${RIGHT_TO_LEFT})`,
  raw`(?<=^|\n)[\u200e\u200f\u061c](?=${PUNCTUATION}${RIGHT_TO_LEFT})`,
  // Arabic signs that are drawn round the digits that follow, and the space between Braille words.
  raw`[\u0600-\u0605\u06dd](?=[\u0660-\u0669\u06f0-\u06f9])`,
  raw`(?<=[\u2801-\u28ff])\u2800`,
];

function asTags(letters: string): string {
  return String.fromCodePoint(...[...letters].map((letter) => 0xe0000 + letter.charCodeAt(0)));
}

// Compiling Unicode's classes takes milliseconds, which a command that prints only ASCII does not spend.
const NOT_ASCII = /[\x80-\uffff]/;
const PLAIN_LINE = /^[ -~]*$/;
const PLAIN_LINES = /^[ -~\t\n]*$/;
let ordinaryUse: RegExp | undefined;

const candidateExpressions: RegExp[] = [];

function candidatesFor(isUnicode: boolean, { layout = false, spaces = false }: HiddenOptions): RegExp {
  const key = +isUnicode + 2 * +layout + 4 * +spaces;
  if (candidateExpressions[key]) return candidateExpressions[key];
  const suspects = isUnicode ? INVISIBLE + (spaces ? raw`\p{Zs}` : "") : raw`\0-\x1f\x7f`;
  // Ruling out plain characters first spares most of a text the search through Unicode's classes.
  candidateExpressions[key] = new RegExp(raw`(?![ -~${layout ? raw`\t\n` : ""}])[${suspects}]`, "gv");
  return candidateExpressions[key];
}

/** The hidden characters of `text`, in order. Emoji and the spelling of any language have none. */
export function* findHidden(text: string, options: HiddenOptions = {}): Generator<HiddenCharacter> {
  if ((options.layout ? PLAIN_LINES : PLAIN_LINE).test(text)) return;
  const candidates = candidatesFor(NOT_ASCII.test(text), options);
  // The expression is shared, and another text may be looked through between two steps of this one.
  for (let next = 0; ; ) {
    candidates.lastIndex = next;
    const found = candidates.exec(text);
    if (!found) return;
    next = candidates.lastIndex;
    const { 0: character, index } = found;
    if (character > "\xff") {
      ordinaryUse ??= new RegExp(ORDINARY_USES.join("|"), "vy");
      ordinaryUse.lastIndex = index;
      if (ordinaryUse.test(text)) {
        next = ordinaryUse.lastIndex;
        continue;
      }
    }
    yield { character, index };
  }
}

/** `text` with `spell(character)` in place of each hidden character. By default, an escape such as `\u{202e}`. */
export function spellHidden(
  text: string,
  { spell = asEscape, ...options }: HiddenOptions & { spell?: (character: string) => string } = {},
): string {
  let spelled = "";
  let end = 0;
  for (const { character, index } of findHidden(text, options)) {
    spelled += text.slice(end, index) + spell(character);
    end = index + character.length;
  }
  return spelled + text.slice(end);
}

function asEscape(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
