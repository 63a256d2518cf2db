import { Choice, GuideWindow, ParlourProvider, type Guide } from '@parlour/react';
import { armyOf, totalOf, type RithmomachiaConfig, type Rules } from '@parlour/rithmomachia';
import { Fragment, useState, type ReactElement } from 'react';
import { Diagram } from './diagram.tsx';
import { EXAMPLES } from './examples.ts';
import { configFrom, guideAddress, readGuideAddress } from './address.ts';
import { pagesOf, SECTIONS, type Passage, type Section } from './pages.ts';
import { PieceRenderer } from '../board/piece.tsx';
import type { PlayingGuideModalProps } from './props.ts';
import { useText } from '../text.ts';

interface PageProps {
  section: Section;
  config: RithmomachiaConfig;
  onRules: (rules: Rules) => void;
}

/** Both armies' pieces of the shape that a heading names. */
function Ranks({ rules, title }: { rules: Rules; title: string }): ReactElement | null {
  const sides = (['white', 'black'] as const).map((side) =>
    armyOf(rules, side)
      .filter(({ shape }) => title === `guide.pieces.${shape}`)
      .sort((a, b) => totalOf(a) - totalOf(b)),
  );
  return sides[0]?.length ? (
    <div className="parlour-rith-ranks">
      {sides.map((pieces, at) => (
        <div key={at}>
          {pieces.map((piece) => (
            <PieceRenderer key={piece.id} {...{ piece, rules }} />
          ))}
        </div>
      ))}
    </div>
  ) : null;
}

function Page({ section, config, onRules }: PageProps): ReactElement {
  const { rules, points, bodies, goods, digits, honour } = config;
  const t = useText();
  const passage = ({ title, text }: Passage): ReactElement => (
    <Fragment key={rules + text[0]}>
      {title && <h4>{t(title)}</h4>}
      {title && <Ranks {...{ rules, title }} />}
      {text.map((key) => {
        const example = EXAMPLES[rules][key.replace(`guide.${rules}.`, '')];
        return (
          <Fragment key={key}>
            <p>{t(key, { points, bodies, goods, digits, honour })}</p>
            {example && title && <Diagram {...{ rules, example }} label={t(title)} />}
          </Fragment>
        );
      })}
    </Fragment>
  );
  return (
    <div className="parlour-rith parlour-rith-page">
      <h3>{t(`guide.${section}.title`)}</h3>
      {pagesOf(config)[section].map(passage)}
      {section === 'overview' && (
        <Choice
          label={t('guide.rules')}
          value={rules}
          options={(['modern', 'classical'] as const).map((value) => ({
            value,
            label: t(value),
          }))}
          onChange={onRules}
        />
      )}
    </div>
  );
}

export function PlayingGuide(props: PlayingGuideModalProps): ReactElement {
  const { isOpen, onClose, standalone, guideUrl } = props;
  // A server has no address.
  const [linked] = useState(() =>
    standalone ? readGuideAddress(globalThis.location?.search ?? '') : null,
  );
  const [chosen, choose] = useState<{ rules: Rules; over: Rules }>();
  const given = props.config ? configFrom(props.config) : (linked?.config ?? configFrom({}));
  // The reader's choice lapses when the game's own rules change.
  const config = { ...given, rules: chosen?.over === given.rules ? chosen.rules : given.rules };
  const setRules = (rules: Rules): void => choose({ rules, over: given.rules });

  function useGuide(): Guide {
    const t = useText();
    return {
      title: t('guide.title'),
      sections: SECTIONS.map((id) => ({
        id,
        label: t(`guide.${id}.tab`),
        content: <Page section={id} config={config} onRules={setRules} />,
      })),
    };
  }

  const bustOut = guideUrl
    ? {
        name: 'RithmomachiaGuide',
        url: (language: string, section?: string) =>
          guideAddress(guideUrl, config, language, section),
      }
    : undefined;
  return (
    <ParlourProvider locale={props.locale ?? linked?.locale} theme={props.theme}>
      <GuideWindow
        {...{ isOpen, onClose, standalone, useGuide, bustOut }}
        section={linked?.section}
        className="parlour-rith-guide"
      />
    </ParlourProvider>
  );
}
