import { termsOf } from '@parlour/abacus-drill';
import { Abacus } from '@parlour/abacus-react';
import type { ReactElement, ReactNode } from 'react';

/** A number as the sum of its beads, such as 5 + 2 = 7. */
export function Sum({ number }: { number: number }): ReactElement {
  const terms = termsOf(number);
  return (
    <span className="parlour-drill-sum">
      {terms.length > 1 && <span>{`${terms.join(' + ')} = `}</span>}
      <b>{number}</b>
    </span>
  );
}

interface WorkedProps {
  number: number;
  rods: number;
  verdict?: 'right' | 'wrong';
  heading?: ReactNode;
}

/** An abacus with its worth written on each bead that counts, and their sum below. */
export function Worked({ number, rods, verdict, heading }: WorkedProps): ReactElement {
  return (
    <figure className="parlour-drill-worked" data-verdict={verdict}>
      {heading && <figcaption>{heading}</figcaption>}
      <div className="parlour-drill-stand">
        <Abacus value={number} columns={rods} showBeadValues />
      </div>
      <Sum number={number} />
    </figure>
  );
}
