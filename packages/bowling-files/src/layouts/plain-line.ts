// The parts of a line that no header explains.

export interface PlainLine {
  readonly date: string | undefined;
  readonly name: string | undefined;
  /** What ends the name. A space says least, since any sentence has one. */
  readonly after: 'colon' | 'cell' | 'space' | undefined;
  readonly games: string;
}

// A name and a date lie within this.
const START = 250;
// With a short year, a date could be marks unless a score follows.
const DATE =
  /(?<=^|[\s,;])(\d{4}-\d\d-\d\d|\d\d?([./-])\d\d?\2((19|20)\d\d|\d\d(?=[\s,;:]+\d{3}\b)))([\s,;]+(?=\S)|(?=:))/;
const FIRST_CELL = /^(?:"([^"]*)"|([^,;\t]*))[,;\t]/;

/** Two letters in a row that are not marks, an initial, or a letter of another script. */
function startsWithAWord(text: string): boolean {
  return /^"?(\p{L}*(?![xfgs])\p{L}{2}|\p{L}[.'’] ?\p{L}|(?![a-zх])\p{L})/iu.test(text.slice(0, START));
}

/** A spreadsheet quotes a line that has commas, and pads it with empty cells. */
function unquoted(line: string): string {
  return line.match(/^\s*"((?:[^"]|"")*)"[\s,;]*$/)?.[1]?.replaceAll('""', '"') ?? line;
}

function splitName(text: string): Omit<PlainLine, 'date'> {
  const colon = text.lastIndexOf(':');
  if (colon >= 0) return { name: text.slice(0, colon), after: 'colon', games: text.slice(colon + 1).trim() };
  if (!startsWithAWord(text)) return { name: undefined, after: undefined, games: text };
  const [cell, quoted, bare] = FIRST_CELL.exec(text.slice(0, START)) ?? [];
  // In "Ann 150, 160" the first cell is more than a name.
  if (cell && !/\s\d{2,3}, $/.test(text.slice(0, cell.length + 1))) {
    return { name: quoted ?? bare, after: 'cell', games: text.slice(cell.length).replaceAll('"', '').trim() };
  }
  const end = text.search(/\s(?=[-\d]|[X/]+(\s|$))|$/i);
  return { name: text.slice(0, end), after: 'space', games: text.slice(end).trim() };
}

export function splitLine(line: string): PlainLine {
  const text = unquoted(line);
  const [found = '', date] = DATE.exec(text.slice(0, START)) ?? [];
  return { date, ...splitName(date ? text.replace(found, '').replace(/^[\s:]+/, '') : text.trim()) };
}
