import { AbacusSettingsPanel } from '@parlour/abacus-react';
import '@parlour/abacus-react/styles.css';
import { Choice, Toggle, useLanguages } from '@parlour/react';
import { Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '../page/page.tsx';
import { usePreferences, useSoundSwitch } from '../preferences.ts';
import { useText } from '../text.ts';
import { Backup } from './backup.tsx';

export function Settings(): ReactElement {
  const t = useText();
  const [preferences, setPreferences] = usePreferences();
  const [hasSound, setHasSound] = useSoundSwitch();
  const languages = useLanguages();
  const from: unknown = import.meta.env.SSR ? undefined : history.state?.from;
  return (
    <Page
      title={t('settings')}
      back={typeof from === 'string' ? { href: from, label: t('back') } : undefined}
    >
      <div className="arcade-sheet">
        <Choice
          label={t('language')}
          value={preferences.language}
          options={languages.map(({ code, name }) => ({
            value: code,
            label: <span lang={code}>{name}</span>,
          }))}
          onChange={(language) => setPreferences({ ...preferences, language })}
        />
        <Choice
          label={t('theme')}
          value={preferences.theme}
          options={[
            { value: 'system', label: t('system'), picture: <SunMoon /> },
            { value: 'light', label: t('light'), picture: <Sun /> },
            { value: 'dark', label: t('dark'), picture: <Moon /> },
          ]}
          onChange={(theme) => setPreferences({ ...preferences, theme })}
        />
        <Toggle label={t('sound')} checked={hasSound} onChange={setHasSound} />
        <AbacusSettingsPanel />
        <Backup />
      </div>
    </Page>
  );
}
