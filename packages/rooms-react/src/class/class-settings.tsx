import { AbacusSettingsPanel } from '@parlour/abacus-react';
import { Button, Choice, SettlingButton, Toggle } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { Panel } from '../lobby/panel.tsx';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';
import { ClassList } from './class-list.tsx';

/** How children get their names. A list takes effect once it has names. */
export function Naming({ snapshot, send }: RoomPartProps): ReactElement {
  const t = useText();
  const { naming = 'handed-out', list = [] } = snapshot.room.classroom ?? {};
  const [wantsList, setWantsList] = useState(false);
  const shown = wantsList ? 'list' : naming;
  return (
    <div className="parlour-rooms-column parlour-class-naming">
      <Choice
        label={t('naming')}
        value={shown}
        options={[
          { value: 'handed-out', label: t('handedOut') },
          { value: 'list', label: t('fromList') },
          { value: 'typed', label: t('typed') },
        ]}
        onChange={(chosen) => {
          setWantsList(chosen === 'list');
          if (chosen !== 'list' || list.length > 0) {
            send({ type: 'class-settings', naming: chosen });
          }
        }}
      />
      {shown === 'list' && (
        <ClassList
          saved={list}
          onSave={(names) => send({ type: 'class-settings', naming: 'list', list: names })}
        />
      )}
    </div>
  );
}

export function ClassSettings({ snapshot, send }: RoomPartProps): ReactElement {
  const t = useText();
  const { classroom, locked, members } = snapshot.room;
  const close = (): void =>
    send(
      { type: 'leave' },
      {
        title: t('closeClassTitle'),
        consequence: t('closeClassWhy'),
        confirmLabel: t('closeClass'),
      },
    );
  return (
    <div className="parlour-class-columns">
      <Panel title={t('theClass')}>
        <Toggle
          label={t('sound')}
          checked={classroom?.sound ?? false}
          onChange={(sound) => send({ type: 'class-settings', sound })}
        />
        <Toggle
          label={t('lockClass')}
          checked={locked}
          onChange={(next) => send({ type: 'lock', locked: next })}
        />
        <p className="parlour-rooms-note">{t('lockClassWhy')}</p>
        {members
          .filter(({ role }) => role === 'projector')
          .map(({ id }, at) => {
            const name = `${t('projector')} ${at + 1}`;
            const question = {
              title: t('removeTitle', { name }),
              consequence: t('removePupilWhy', { name }),
              confirmLabel: t('removeConfirm', { name }),
            };
            return (
              <Button key={id} onClick={() => send({ type: 'remove', member: id }, question)}>
                {t('remove', { name })}
              </Button>
            );
          })}
        <SettlingButton onClick={close}>{t('closeClass')}</SettlingButton>
        <p className="parlour-rooms-note">{t('classKept')}</p>
      </Panel>
      <div className="parlour-rooms-column">
        <AbacusSettingsPanel />
        <p className="parlour-rooms-note">{t('abacusForAll')}</p>
      </div>
    </div>
  );
}
