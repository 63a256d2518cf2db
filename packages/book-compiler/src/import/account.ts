// The accounting: every word of a manuscript is in the book, or in a line of the report.
import { quote } from '../fault.ts';

const QUOTED = 6;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** What an author keeps to themselves. It is counted, and never published or quoted. */
export type Private = 'comment' | 'tracked deletion' | 'hidden passage';

export class Account {
  /** How many times more the manuscript has each word than has been accounted for. */
  private readonly owed = new Map<string, number>();
  private readonly omissions = new Map<string, string[]>();
  private readonly withheld = new Map<Private, number>();

  private add(text: string, times: number): void {
    for (const word of text.match(WORD) ?? []) {
      this.owed.set(word, (this.owed.get(word) ?? 0) + times);
    }
  }

  /** Enters the manuscript's text, as found by a plain walk that knows little of its format. */
  hold(text: string): void {
    this.add(text, 1);
  }

  /** Enters text that is in the book, or that a warning covers. */
  cover(text: string): void {
    this.add(text, -1);
  }

  /** `what` is such as "a running header". */
  leaveOut(what: string, text: string): void {
    this.cover(text);
    if (text.trim()) {
      const texts = this.omissions.get(what) ?? [];
      texts.push(text);
      this.omissions.set(what, texts);
    }
  }

  withhold(kind: Private): void {
    this.withheld.set(kind, (this.withheld.get(kind) ?? 0) + 1);
  }

  /** The report's lines on what was left out on purpose. */
  lines(): string[] {
    return [
      ...[...this.omissions].map(([what, texts]) => {
        const shown = [...new Set(texts.map(quote))];
        const more = shown.length > QUOTED ? ` and ${shown.length - QUOTED} more` : '';
        return `${what}: ${shown.slice(0, QUOTED).join(', ')}${more}`;
      }),
      ...[...this.withheld].map(
        ([kind, count]) => `${count} ${kind}${count === 1 ? '' : 's'}, never published`,
      ),
    ];
  }

  /**
   * The words that nothing accounts for. Markup may join or part a word without losing any of it,
   * so a word counts as lost only if its letters are missing too.
   */
  lost(): string[] {
    const unsettled = [...this.owed].filter(([, times]) => times !== 0);
    const letters = new Map<string, number>();
    for (const [word, times] of unsettled) {
      for (const letter of word) {
        letters.set(letter, (letters.get(letter) ?? 0) + times);
      }
    }
    return unsettled
      .filter(
        ([word, times]) => times > 0 && [...word].some((each) => Number(letters.get(each)) > 0),
      )
      .map(([word]) => word);
  }
}
