import { SPELLS, STRENGTHS } from '@parlour/magic-combat';
import type { ReactElement } from 'react';
import { SHEET_KEYS, SPELL_KEYS, type SheetName } from '../play/keys.ts';
import { useText } from '../text.ts';
import { useIsOffered } from './sheets.ts';

export function KeyList({ shortcuts }: { shortcuts: boolean }): ReactElement {
  const t = useText();
  const isOffered = useIsOffered();
  const characters = [
    ...SPELLS.map((spell) => [SPELL_KEYS[spell], t(spell)]),
    ...STRENGTHS.map((strength, at) => [`${at + 1}`, t(strength)]),
    ...(Object.keys(SHEET_KEYS) as SheetName[])
      .filter(isOffered)
      .map((sheet) => [SHEET_KEYS[sheet], t(sheet)]),
    ['Q', t('quit')],
  ];
  const always = [
    [t('enterKey'), t('enterDoes')],
    ['Esc', t('escapeDoes')],
  ];
  return (
    <dl className="parlour-combat-keys">
      {[...(shortcuts ? characters : []), ...always].map(([key, does]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
