import { defineText, Notice, ParlourProvider, Surface, type Theme } from '@parlour/react';
import type { ReactElement } from 'react';
import de from '../locales/de.json';
import en from '../locales/en.json';
import type { Fault } from '../view.ts';

const useText = defineText(
  'parlour-elements',
  { en, de },
  import.meta.glob(['../locales/*.json', '!**/{en,de}.json']),
);

function Cause({ name, expected }: Fault): ReactElement {
  const t = useText();
  return (
    <Notice reason="bad-attribute">
      {expected ? t('wrong', { name, expected }) : t('missing', { name })}
    </Notice>
  );
}

/** Says, in place of a tag's content, which attribute is at fault. */
export function FaultNotice(props: Fault & { locale: unknown; theme: unknown }): ReactElement {
  const { locale, theme, ...fault } = props;
  return (
    <ParlourProvider locale={locale as string} theme={theme as Theme}>
      <Surface>
        <Cause {...fault} />
      </Surface>
    </ParlourProvider>
  );
}
