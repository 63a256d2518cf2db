/** Something said of one cell, such as by a hint. */
export interface CellNote {
  /** Exposed as `data-note`. */
  mark: string;
  /** Written on the cell, unless it shows a number. */
  text?: string;
  /** Added to the cell's name. */
  label: string;
}
