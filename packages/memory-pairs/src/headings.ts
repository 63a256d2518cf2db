/** What people write above two columns of cards. */
const WORDS = `
  front back side card word term definition meaning translation question answer prompt left right
  first second column foreign native source target problem solution singular plural country capital
  vorne hinten vorderseite rückseite seite karte wort begriff bedeutung übersetzung frage antwort
  links rechts spalte vokabel fremdsprache aufgabe lösung ergebnis einzahl mehrzahl land hauptstadt
`
  .trim()
  .split(/\s+/);

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Every language's name, in itself and in each of these. */
function languageNames(languages: readonly string[]): string[] {
  const namesIn = (language: string): Intl.DisplayNames =>
    new Intl.DisplayNames(language, { type: 'language', fallback: 'none' });
  const namers = languages.map(namesIn);
  const codes = Intl.DisplayNames.supportedLocalesOf(
    LETTERS.flatMap((a) => LETTERS.map((b) => a + b)),
  );
  return codes.flatMap((code) =>
    [...namers, namesIn(code)].flatMap((names) => names.of(code) ?? []),
  );
}

const known = new Map<string, Set<string>>();

/** Whether a cell names a column, as `Front`, `Card 1` or `English word` do. */
export function isHeading(cell: string, languages: readonly string[]): boolean {
  const key = languages.join();
  const headings =
    known.get(key) ??
    new Set([...WORDS, ...languageNames(languages)].map((word) => word.toLowerCase()));
  known.set(key, headings);
  const words = cell
    .toLowerCase()
    .replace(/[ _]?[12]$| [ab]$/, '')
    .match(/[\p{L}\p{M}\d]+/gu);
  return words?.every((word) => headings.has(word)) ?? false;
}
