import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface DisclosureProps {
  title: string;
  children?: ReactNode;
  defaultOpen?: boolean;
}

/** A section that stays folded until it is wanted, such as a game's rules. */
export function Disclosure({ title, children, defaultOpen }: DisclosureProps): ReactElement {
  return (
    <details className="parlour-disclosure" open={defaultOpen}>
      <summary>
        {title}
        <ChevronDown />
      </summary>
      <div className="parlour-disclosure-body">{children}</div>
    </details>
  );
}
