import { Button } from '@parlour/react';
import {
  useId,
  useState,
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  /** A button beside it. */
  children?: ReactNode;
}

export function Field({ label, children, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="parlour-field">
      <label className="parlour-label" htmlFor={id}>
        {label}
      </label>
      <div className="parlour-player-row">
        <input id={id} className="parlour-input" autoComplete="off" {...input} />
        {children}
      </div>
    </div>
  );
}

interface OneLineFormProps extends Omit<FieldProps, 'onSubmit'> {
  action: string;
  /** What the field holds until it is edited, and again once it is sent. */
  initial?: string;
  onSubmit: (text: string) => void;
}

export function OneLineForm({
  action,
  initial = '',
  onSubmit,
  ...field
}: OneLineFormProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(typed ?? initial);
        setTyped(null);
      }}
    >
      <Field
        {...field}
        required
        value={typed ?? initial}
        onChange={({ target }) => setTyped(target.value)}
      >
        <Button type="submit">{action}</Button>
      </Field>
    </form>
  );
}
