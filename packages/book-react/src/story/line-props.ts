import type { Line, VisitView } from '@parlour/story';
import type { Told } from './told.ts';

/** One story line, as a visit to its chapter shows it. */
export interface LineProps<Kind extends Line['kind'] = Line['kind']> {
  told: Told;
  line: Line & { kind: Kind };
  /** The numbers of the visit and of the line, as an action names them. */
  place: { visit: number; line: number };
  visit: VisitView;
  /** The book's. */
  lang: string;
  /** Shows the chapter where the reader now is. */
  goHere(): void;
}
