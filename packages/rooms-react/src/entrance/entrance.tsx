import { LONGEST_NAME } from '@parlour/core';
import { Button, Notice, useArrivalFocus, useExplanation } from '@parlour/react';
import { readCode } from '@parlour/rooms';
import { DoorOpen, GraduationCap, Undo2, Users } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Field } from '../field.tsx';
import { useText } from '../text.ts';
import type { MembershipState } from './use-membership.ts';

interface EntranceProps {
  /** The room that a link led to, if one did. */
  code: string | null;
  membership: Omit<MembershipState, 'room'>;
  /** The site gives the name. */
  hasAccount?: boolean;
  lastRoom: string | null;
  onCodeChange: (code: string | null) => void;
}

/** Opens a room or joins one. */
export function Entrance({
  code,
  membership,
  hasAccount,
  lastRoom,
  onCodeChange,
}: EntranceProps): ReactElement {
  const { isReturning, isBusy, refusal, enter } = membership;
  const t = useText();
  const explain = useExplanation(t);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const [typedName, setName] = useState<string | null>(null);
  const [typedCode, setCode] = useState('');
  const [password, setPassword] = useState('');
  const name = typedName ?? membership.name;
  const needsPassword =
    password !== '' || refusal === 'password-needed' || refusal === 'wrong-password';

  // Once a code is typed, Enter in the name field joins that room.
  const isCodeTyped = code === null && typedCode.trim() !== '';

  function submit(event: FormEvent, wanted: string | undefined): void {
    event.preventDefault();
    enter({ name, code: wanted, password: password || undefined });
  }

  const passwordField = needsPassword && (
    <Field
      autoFocus
      type="password"
      label={t('password')}
      value={password}
      onChange={({ target }) => setPassword(target.value)}
    />
  );

  return (
    <div className="parlour-table parlour-rooms">
      <div className="parlour-sheet parlour-rooms-entrance">
        <div className="parlour-sheet-body">
          <div className="parlour-rooms-welcome">
            <Users />
            <h2 ref={heading} tabIndex={-1}>
              {code === null
                ? t('together')
                : t('joinRoom', { code: readCode(code) ?? code.slice(0, 12) })}
            </h2>
            {code === null && <p>{t(hasAccount ? 'togetherWhyAccount' : 'togetherWhy')}</p>}
            {isReturning && <p role="status">{t('entering')}</p>}
          </div>
          {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
          {code === null && lastRoom && (
            <Button onClick={() => onCodeChange(lastRoom)}>
              <Undo2 />
              {t('backToRoom', { code: lastRoom })}
            </Button>
          )}
          {!isReturning && (
            <form
              className="parlour-rooms-form"
              onSubmit={(event) => submit(event, isCodeTyped ? typedCode : (code ?? undefined))}
            >
              {!hasAccount && (
                <Field
                  label={t('name')}
                  value={name}
                  maxLength={LONGEST_NAME}
                  autoComplete="nickname"
                  onChange={({ target }) => setName(target.value)}
                />
              )}
              {code !== null && passwordField}
              <Button
                type={isCodeTyped ? 'button' : 'submit'}
                tone={isCodeTyped ? 'plain' : 'primary'}
                aria-disabled={isBusy}
                onClick={isCodeTyped ? () => enter({ name }) : undefined}
              >
                <DoorOpen />
                {t(code === null ? 'create' : 'join')}
              </Button>
            </form>
          )}
          {code === null ? (
            <form className="parlour-rooms-form" onSubmit={(event) => submit(event, typedCode)}>
              <p className="parlour-rooms-or">{t('or')}</p>
              <Field
                label={t('code')}
                data-code=""
                value={typedCode}
                autoCapitalize="characters"
                autoCorrect="off"
                spellCheck={false}
                onChange={({ target }) => setCode(target.value)}
              >
                <Button
                  type="submit"
                  tone={isCodeTyped ? 'primary' : 'plain'}
                  aria-disabled={isBusy}
                >
                  {t('join')}
                </Button>
              </Field>
              {passwordField}
            </form>
          ) : (
            <Button tone="quiet" onClick={() => onCodeChange(null)}>
              {t('otherRoom')}
            </Button>
          )}
          {code === null && (
            <Button
              tone="quiet"
              aria-disabled={isBusy}
              onClick={() => enter({ name: name.trim() || t('teacher'), classroom: true })}
            >
              <GraduationCap />
              {t('openClass')}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
